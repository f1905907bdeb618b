import * as z from 'zod';
import { call } from '../call';
import { FIGURE_IDS } from './figures';
import { RUNG_IDS } from './ladder';
import { LOG_FORMATS, OPPONENTS } from './log';
import { EXPERIMENTS } from './odds';
import { MATCHUPS, RACES_OF, SIDES } from './races';
import type { Hint } from './views';

export type { BattleViews } from './views';

export const commandSchema = z.object({ side: z.enum(SIDES), opponent: z.enum(OPPONENTS) });

export const matchupSchema = z.object({
  light: z.enum(RACES_OF.light),
  dark: z.enum(RACES_OF.dark),
});

export const orderSchema = z.object({ ability: z.string(), target: z.string() });

const nothing = z.undefined();
const figure = z.enum(FIGURE_IDS);

const newBattle = matchupSchema.partial().extend({
  seed: z.string().optional(),
  edits: z.partialRecord(figure, z.number()).optional(),
  command: commandSchema.optional(),
});

// The lab's numbers come as they were typed, so that a refusal can quote them.
const experiment = z.object({
  seed: z.string().optional(),
  battles: z.string(),
  edits: z.partialRecord(figure, z.string()),
});
const sweep = experiment.extend({
  matchup: matchupSchema,
  figure,
  from: z.string(),
  to: z.string(),
});

export type NewBattle = z.infer<typeof newBattle>;
export type ExperimentForm = z.infer<typeof experiment>;
export type SweepForm = z.infer<typeof sweep>;

export const battleCalls = {
  /** Shows the squads of these races, without starting. The seed stays, unless `isAnew`. */
  'battle.drawUp': call(matchupSchema.partial().extend({ isAnew: z.boolean().optional() })),
  'battle.start': call(newBattle),
  'battle.climb': call(z.enum(RUNG_IDS)),
  /** A position past the last move means the last move. */
  'battle.seek': call(z.int().min(0)),
  /** An order that `stands` is carried on with until the player is needed again. */
  'battle.order': call(orderSchema.extend({ stands: z.boolean().optional() })),
  /** Calls off the standing orders, from the position on screen. */
  'battle.halt': call(z.int().min(0)),
  'battle.hint': call(z.object({ stands: z.boolean() }).optional()).returns<Hint>(),
  'battle.finish': call(nothing),
  'battle.yield': call(nothing),
  'battle.saveLog': call(z.enum(LOG_FORMATS)),
  'battle.listRecent': call(nothing),
  'battle.openRecent': call(z.string()),
  'battle.showLogs': call(nothing),
  'battle.runOdds': call(experiment),
  'battle.runSweep': call(sweep),
  'battle.cancelLab': call(nothing),
  'battle.exportLab': call(z.enum(EXPERIMENTS)),
};

export const battleForms = {
  'battle.setup': matchupSchema.partial().extend({
    part: z.enum(['watch', ...SIDES]),
    opponent: z.enum(OPPONENTS),
  }),
  'battle.orders': z.object({ stands: z.boolean() }),
  'battle.log': z.object({ isOpen: z.boolean() }),
  'battle.lab': z.object({
    kind: z.enum(EXPERIMENTS),
    battles: z.record(z.enum(EXPERIMENTS), z.string()),
    edits: experiment.shape.edits,
    sweep: sweep.pick({ figure: true, from: true, to: true }).extend({
      matchup: z.int().min(0).lt(MATCHUPS.length),
    }),
  }),
};
