import * as z from 'zod';
import { call } from '../call';
import { ALL_ITEMS, idsOf, RULES, STARTS } from './catalog';
import { argumentsOf, COMMANDS, isOmissible, type ActionId, type Command } from './commands';
import { MAX_QUANTITY } from './limits';
import type { Advice, News, Outcome } from './play';
import type { FarmView, HistoryView, LedgerRow, PricesView, Score, YearView } from './views';

/** Ranges, and which items a rule set has, are left to the engine, whose refusals explain them. */
function schemaOf(type: ActionId): z.ZodObject {
  const fields = argumentsOf(type).map(([name, argument]) => {
    const value = argument.kind === 'item' ? z.enum(ALL_ITEMS[argument.of]) : z.number();
    return [name, isOmissible(argument) ? value.optional() : value];
  });
  return z.object({ type: z.literal(type), ...Object.fromEntries(fields) });
}

const schemas = idsOf(COMMANDS).map(schemaOf) as [z.ZodObject, ...z.ZodObject[]];
const command = z.discriminatedUnion('type', schemas) as z.ZodType as z.ZodType<Command>;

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
  'farm.prices': call(z.enum(ALL_ITEMS.good)).returns<PricesView>(),
  'farm.ledger': call(z.void()).returns<LedgerRow[]>(),
  'farm.exportLedger': call(z.void()).returns<string>(),
};

export interface FarmViews {
  farm: FarmView;
  /** `games` counts the farms put in place since launch; a first-time player has `chosen` none. */
  'farm.news': News & { games: number; chosen: boolean };
}

export const farmForms = {
  'farm.new': z.object({ rules: z.enum(RULES), start: z.enum(idsOf(STARTS)) }),
};
