// The shape of a `.farm` file. Parsing gives the engine's state, with coins turned into hundredths.
import * as z from 'zod';
import type { Entry } from '#engines/farm/ledger';
import { FULL_DEMAND } from '#engines/farm/market';
import { toCents, toCoins } from '#engines/farm/money';
import { YEAR_DAYS } from '#shared/farm/calendar';
import * as catalog from '#shared/farm/catalog';
import * as limits from '#shared/farm/limits';
import { MILESTONES } from '#shared/farm/milestones';
import { ENTRY_KINDS } from '#shared/farm/play';
import { checkSeed } from '#shared/seed';

const { idsOf, GOOD_IDS, ITEM_IDS } = catalog;
/** Far above today's catalogue, so that retuning it cannot shut out a stored farm. */
const MAX_BATCH_DAYS = 100;

function coins(min: number, max = limits.MAX_COINS): z.ZodType<number, number> {
  const isExact = (value: number): boolean => toCoins(toCents(value)) === value;
  return z.number().min(min).max(max).refine(isExact).transform(toCents);
}

const whole = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);
const quantity = whole(0, limits.MAX_QUANTITY);
const amount = coins(-limits.MAX_COINS);

/** An object whose keys are among `ids`, each of them optional. */
function each<Id extends string, Value>(
  ids: readonly Id[],
  value: z.ZodType<Value>,
): z.ZodType<Partial<Record<Id, Value>>> {
  const shape = Object.fromEntries(ids.map((id) => [id, value.optional()]));
  return z.strictObject(shape) as z.ZodType as z.ZodType<Partial<Record<Id, Value>>>;
}

function setOf<Id extends string>(ids: Id[]): z.ZodType<Id[]> {
  return z.array(z.enum(ids)).refine((list) => new Set(list).size === list.length);
}

/** Checks the length first, so that a huge list is refused without being gone through. */
function listOf<Item>(item: z.ZodType<Item>, max: number): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .max(max)
    .pipe(z.array(item) as z.ZodType<Item[], unknown[]>);
}

const entry = z
  .tuple([z.enum(ENTRY_KINDS), amount, z.enum(ITEM_IDS).optional(), quantity.optional()])
  .transform(([kind, amount, item, count]) =>
    item ? { kind, amount, item, count: count ?? 0 } : { kind, amount },
  );

// Compiled, because each move's autosave checks thousands of them. Not before it is needed.
const entries = listOf(
  z.lazy(() => z.compile(entry)),
  ENTRY_KINDS.length * (ITEM_IDS.length + 1),
);

const keyOf = ({ kind, item }: Entry): string => `${kind} ${item}`;

export const farmSchema = z.object({
  rules: z.enum(catalog.RULES),
  start: z.enum(idsOf(catalog.STARTS)),
  seed: z.string().refine((seed) => checkSeed(seed).ok),
  day: whole(1, limits.MAX_DAY),
  money: coins(0),
  sales: coins(0),
  animals: each(idsOf(catalog.ANIMALS), quantity),
  crops: each(idsOf(catalog.CROPS), quantity),
  stock: each(GOOD_IDS, quantity),
  improvements: setOf(idsOf(catalog.IMPROVEMENTS)),
  barn: whole(1, catalog.BARNS.length),
  workshops: each(
    idsOf(catalog.WORKSHOPS),
    z.object({
      size: whole(1, limits.MAX_WORKSHOP_SIZE),
      paused: z.boolean(),
      batches: whole(0, limits.MAX_WORKSHOP_SIZE),
      daysLeft: whole(0, MAX_BATCH_DAYS),
    }),
  ),
  standing: z.object({
    prices: each(GOOD_IDS, coins(0, limits.MAX_ASKING_PRICE)),
    percent: whole(0, limits.MAX_ASKING_PERCENT).optional(),
  }),
  market: z.object({
    level: whole(1, catalog.LEVELS.length),
    demand: each(GOOD_IDS, whole(1, FULL_DEMAND)),
    sold: each(GOOD_IDS, quantity),
  }),
  orders: z.object({
    total: whole(0, limits.MAX_DAY),
    delivered: listOf(whole(1, limits.MAX_DAY), 100),
  }),
  milestones: setOf(idsOf(MILESTONES)),
  firstYear: z
    .object({
      worth: listOf(coins(0), YEAR_DAYS),
      sales: coins(0),
      orders: whole(0, limits.MAX_DAY),
    })
    .optional(),
  ledger: z.object({
    earlier: each(ENTRY_KINDS, amount),
    days: listOf(z.object({ worth: coins(0), entries }), YEAR_DAYS),
    // One entry for each kind and item, or further play could outgrow the list's limit.
    today: entries.refine((list) => new Set(list.map(keyOf)).size === list.length),
  }),
});
