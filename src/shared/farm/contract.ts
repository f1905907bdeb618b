import * as z from 'zod';
import { call } from '../call';
import { ALL_ITEMS, idsOf, RULES, STARTS, type ThingId } from './catalog';
import { argumentsOf, COMMANDS, isOmissible } from './commands';
import type { ActionId, Command, CommandArgument } from './commands';
import { PLOTS } from './grid';
import type { Placement, Preview, Yield } from './landViews';
import { MAX_QUANTITY } from './limits';
import type { Advice, News, Outcome } from './play';
import type { FarmView, HistoryView, LedgerRow, PricesView, Score, YearView } from './views';

const plot = z
  .int()
  .min(0)
  .max(PLOTS.length - 1);

function valueOf(argument: CommandArgument): z.ZodType {
  if (argument.kind === 'item') return z.enum(ALL_ITEMS[argument.of]);
  return argument.kind === 'plots' ? z.array(z.number()).max(PLOTS.length) : z.number();
}

/** Ranges, and which items a rule set has, are left to the engine, whose refusals explain them. */
function schemaOf(type: ActionId): z.ZodObject {
  const fields = argumentsOf(type).map(([name, argument]) => {
    const value = valueOf(argument);
    return [name, isOmissible(argument) ? value.optional() : value];
  });
  return z.object({ type: z.literal(type), ...Object.fromEntries(fields) });
}

const schemas = idsOf(COMMANDS).map(schemaOf) as [z.ZodObject, ...z.ZodObject[]];
const command = z.discriminatedUnion('type', schemas) as z.ZodType as z.ZodType<Command>;

export const farmCalls = {
  'farm.play': call(command).returns<Outcome>(),
  /** What a command would do. Nothing changes. */
  'farm.preview': call(command).returns<Preview>(),
  /** All that is unlocked, tried on one plot. The best comes first. */
  'farm.options': call(plot).returns<Placement[]>(),
  /** One thing, tried on every plot that is free or for sale. The best comes first. */
  'farm.spots': call(z.enum(ALL_ITEMS.thing)).returns<Placement[]>(),
  /** Homestead's assist. It tries every thing on every open plot, so it is not part of the view. */
  'farm.star': call(z.void()).returns<ThingId | undefined>(),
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
  /** Of one rule set or, unless told, of the one in play. */
  'farm.scores': call(z.union([z.enum(RULES), z.void()])).returns<Score[]>(),
  'farm.history': call(z.void()).returns<HistoryView>(),
  'farm.prices': call(z.enum(ALL_ITEMS.good)).returns<PricesView>(),
  'farm.ledger': call(z.void()).returns<LedgerRow[]>(),
  'farm.exportLedger': call(z.void()).returns<string>(),
};

export interface FarmViews {
  farm: FarmView;
  /** `games` counts the farms put in place since launch; a first-time player has `chosen` none. */
  'farm.news': News & {
    games: number;
    chosen: boolean;
    /** What each plot gave on the evening just passed (the first, of several). Empty after any other move. */
    harvest: (Yield & { plot: number })[];
  };
}

export const farmForms = {
  /** The tips of the first days, and whether each rule set shows its star. */
  'farm.aids': z.object({ lessons: z.boolean(), stars: z.record(z.enum(RULES), z.boolean()) }),
  'farm.new': z.object({ rules: z.enum(RULES), start: z.enum(idsOf(STARTS)) }),
};
