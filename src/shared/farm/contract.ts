import * as z from 'zod';
import { call } from '../call';
import { ANIMALS, CROPS, GOOD_IDS, idsOf, IMPROVEMENTS, RULES, STARTS, WORKSHOPS } from './catalog';
import { MAX_QUANTITY } from './limits';
import type { Advice, Command, Outcome } from './play';
import type {
  FarmView,
  HistoryView,
  LedgerRow,
  NewsView,
  PricesView,
  Score,
  YearView,
} from './views';

// Ranges are left to the engine, whose refusals say what is allowed.
const count = z.number();
const good = z.enum(GOOD_IDS);
const workshop = z.enum(idsOf(WORKSHOPS));

const command: z.ZodType<Command> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('buy'), id: z.enum(idsOf(ANIMALS)), count }),
  z.object({ type: z.literal('plant'), id: z.enum(idsOf(CROPS)), count }),
  z.object({ type: z.literal('remove'), id: z.enum(idsOf({ ...ANIMALS, ...CROPS })), count }),
  z.object({ type: z.literal('sell'), id: good.optional(), count: count.optional() }),
  z.object({ type: z.literal('improve'), id: z.enum(idsOf(IMPROVEMENTS)) }),
  z.object({ type: z.literal(['next', 'skip']), days: count }),
  z.object({ type: z.literal('autosell'), id: good, price: z.number().optional() }),
  z.object({ type: z.literal('autosellAll'), percent: z.number().optional() }),
  z.object({ type: z.literal(['build', 'pause', 'resume']), id: workshop }),
  z.object({ type: z.literal('deliver'), order: count }),
  z.object({ type: z.literal(['surplus', 'enlarge', 'undo']) }),
]);

export const farmCalls = {
  'farm.play': call(command).returns<Outcome>(),
  'farm.new': call(
    z.object({
      rules: z.enum(RULES),
      start: z.enum(idsOf(STARTS)).optional(),
      seed: z.string().optional(),
    }),
  ),
  'farm.quantity': call(
    z.object({
      of: z.enum(['shop', 'barn']),
      quantity: z.union([z.int().min(1).max(MAX_QUANTITY), z.literal('max')]),
    }),
  ),
  'farm.advise': call(z.void()).returns<Advice[]>(),
  'farm.par': call(z.void()).returns<number[]>(),
  'farm.year': call(z.void()).returns<YearView | undefined>(),
  'farm.scores': call(z.void()).returns<Score[]>(),
  'farm.history': call(z.void()).returns<HistoryView>(),
  'farm.prices': call(good).returns<PricesView>(),
  'farm.ledger': call(z.void()).returns<LedgerRow[]>(),
  'farm.exportLedger': call(z.void()).returns<string>(),
};

export interface FarmViews {
  farm: FarmView;
  /** `games` counts the farms put in place since launch; a first-time player has `chosen` none. */
  'farm.news': NewsView & { games: number; chosen: boolean };
}

export const farmForms = {};
