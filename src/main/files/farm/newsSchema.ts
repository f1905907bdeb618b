import * as z from 'zod';
import { SEASONS } from '#shared/farm/calendar';
import { everyId } from '#shared/farm/catalog';
import { MAX_DAY } from '#shared/farm/limits';
import { EVENING_SALES, type News } from '#shared/farm/play';
import type { RuleSet } from '#shared/farm/ruleSets';
import { recordOf } from '#shared/lists';
import { listOf } from '../fields';
import { each, whole } from './fields';

/** Beside levels and milestones, there is one piece of news of each kind and of each open order. */
const MAX_OTHER_EVENTS = 50;

const day = whole(1, MAX_DAY);
/** A report adds up as many as 10,000 days, so its figures can pass the farm's own limits. */
const total = z.number().min(0);

export function newsSchema({ items, levels, milestones }: RuleSet): z.ZodType<News> {
  const ids = everyId(items);
  const order = z.object({
    number: day,
    good: z.enum(items.good),
    quantity: total,
    reward: total,
    lastDay: z.int().min(1),
  });
  const event = z.discriminatedUnion('type', [
    z.object({
      type: z.literal('level'),
      level: whole(1, levels.length),
      unlocked: listOf(z.enum(ids), ids.length),
    }),
    z.object({ type: z.literal('milestone'), id: z.enum(milestones) }),
    z.object({ type: z.literal('season'), season: z.enum(SEASONS) }),
    z.object({ type: z.literal(['orderPosted', 'orderReady', 'orderDue']), order }),
    z.object({ type: z.literal(['shortOfCash', 'barnFull', 'yearEnded', 'failed']) }),
  ]);
  const report = z.object({
    firstDay: day,
    lastDay: day,
    produced: each(items.good, total),
    upkeep: total,
    sold: z.object(recordOf(EVENING_SALES, () => z.object({ units: total, coins: total }))),
  });
  return z.object({
    report: report.optional(),
    events: listOf(event, levels.length + milestones.length + MAX_OTHER_EVENTS),
  });
}
