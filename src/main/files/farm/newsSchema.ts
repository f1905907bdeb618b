import * as z from 'zod';
import { SEASONS } from '#shared/farm/calendar';
import { everyId, idsOf } from '#shared/farm/catalog';
import { PLOTS } from '#shared/farm/grid';
import { CHOICES, HAPPENINGS } from '#shared/farm/homestead/happenings';
import { MAX_DAY } from '#shared/farm/limits';
import { CROP_EVENTS, EVENING_SALES, type News } from '#shared/farm/play';
import type { RuleSet } from '#shared/farm/ruleSets';
import { recordOf } from '#shared/lists';
import { listOf } from '../fields';
import { each, whole } from './fields';

/** Beside levels and milestones, there is one piece of news of each kind and of each open order. */
const MAX_OTHER_EVENTS = 50;

const happening = z.enum(idsOf(HAPPENINGS));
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
    z.object({
      type: z.literal(CROP_EVENTS),
      crops: listOf(
        z.object({ plot: whole(0, PLOTS.length - 1), id: z.enum(items.crop) }),
        PLOTS.length,
      ),
    }),
    z.object({ type: z.literal('happening'), id: happening }),
    z.object({ type: z.literal('unanswered'), id: happening, choice: z.enum(idsOf(CHOICES)) }),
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
