// The shape of a `.farm` file. Parsing gives the engine's state, with coins turned into hundredths.
import * as z from 'zod';
import type { FarmState } from '#engines/farm/index';
import { YEAR_DAYS, yearDays } from '#shared/farm/calendar';
import { everyId, type ItemId, type Rules } from '#shared/farm/catalog';
import * as limits from '#shared/farm/limits';
import { ENTRY_KINDS, FIRST_ENTRY_KINDS, type EntryKind } from '#shared/farm/play';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { listOf, seedSchema } from '../fields';
import { coins, each, quantity, setOf, whole } from './fields';
import { homesteadSchema, placesSchema } from './land';
import { newsSchema } from './newsSchema';

/** Far above what a farm reaches, so that no stored farm is shut out. */
const MAX_BATCH_DAYS = 100;
const MAX_RECENT_ORDERS = 100;

const amount = coins(-limits.MAX_COINS);
const schemas: Partial<Record<Rules, z.ZodType<FarmState>>> = {};

/** A farm holds only what its own rule set has. */
export function farmSchema(rules: Rules): z.ZodType<FarmState> {
  return (schemas[rules] ??= makeSchema(rules));
}

function makeSchema(rules: Rules): z.ZodType<FarmState> {
  const { items, starts, milestones, levels, barns } = RULE_SETS[rules];
  return z.object({
    rules: z.literal(rules),
    start: z.enum(starts),
    seed: seedSchema,
    day: whole(1, limits.MAX_DAY),
    money: coins(0),
    sales: coins(0),
    animals: each(items.animal, quantity),
    crops: each(items.crop, quantity),
    stock: each(items.good, quantity),
    improvements: setOf(items.improvement),
    barn: whole(1, barns.length),
    workshops: each(
      items.workshop,
      z.object({
        size: whole(1, limits.MAX_WORKSHOP_SIZE),
        paused: z.boolean(),
        batches: whole(0, limits.MAX_WORKSHOP_SIZE),
        daysLeft: whole(0, MAX_BATCH_DAYS),
      }),
    ),
    standing: z.object({
      prices: each(items.good, coins(0, limits.MAX_ASKING_PRICE)),
      percent: whole(0, limits.MAX_ASKING_PERCENT).optional(),
    }),
    market: z.object({
      level: whole(1, levels.length),
      demand: each(items.good, whole(1, limits.FULL_DEMAND)),
      sold: each(items.good, quantity),
    }),
    orders: z.object({
      total: whole(0, limits.MAX_DAY),
      delivered: listOf(whole(1, limits.MAX_DAY), MAX_RECENT_ORDERS),
    }),
    milestones: setOf(milestones),
    firstYear: z
      .object({
        worth: listOf(coins(0), yearDays({ rules })),
        sales: coins(0),
        orders: whole(0, limits.MAX_DAY),
      })
      .optional(),
    ledger: ledgerSchema(everyId(items), rules === 'homestead' ? ENTRY_KINDS : FIRST_ENTRY_KINDS),
    ...(rules === 'homestead'
      ? { homestead: homesteadSchema }
      : { places: placesSchema(items).optional() }),
    news: newsSchema(RULE_SETS[rules]).default({ events: [] }),
  });
}

function ledgerSchema(ids: ItemId[], kinds: readonly EntryKind[]): z.ZodType<FarmState['ledger']> {
  const entry = z
    .tuple([z.enum(kinds), amount, z.enum(ids).optional(), quantity.optional()])
    .transform(([kind, amount, item, count]) =>
      item ? { kind, amount, item, count: count ?? 0 } : { kind, amount },
    );
  // Compiled, because a file has thousands of them.
  const entries = listOf(z.compile(entry), kinds.length * (ids.length + 1));
  return z.object({
    earlier: each(kinds, amount),
    days: listOf(z.object({ worth: coins(0), entries }), YEAR_DAYS),
    // One entry for each kind and item, or further play could outgrow the list's limit.
    today: entries.refine(
      (list) => new Set(list.map(({ kind, item }) => `${kind} ${item}`)).size === list.length,
    ),
  });
}
