import * as z from 'zod';
import { call } from '../../call';
import { CLASS_IDS } from '../../heroes/classes';
import { idSchema } from '../../heroes/schemas';
import { DIFFICULTIES, SITE_IDS } from './sites';
import type { Counsel, Runs, Unlocks, YearView } from './views';

const nothing = z.undefined();

const MODES = ['year', 'raids'] as const;
export type Mode = (typeof MODES)[number];

const yearWish = z.object({
  site: z.enum(SITE_IDS),
  difficulty: z.int().min(1).max(DIFFICULTIES.length),
  /** Of the hero who is rolled. Left out, the seed decides. */
  class: z.enum(CLASS_IDS).optional(),
});

export const yearCalls = {
  /** Which of the two has the table, and the File menu. */
  'outpost.mode': call(z.enum(MODES)),
  /** With `hero`, a copy of that one of the roster leads it. */
  'outpost.newYear': call(
    yearWish.extend({ seed: z.string().optional(), hero: idSchema.optional() }),
  ),
  /** Takes the `line` of an offer. */
  'outpost.move': call(z.string().max(200)),
  /** Takes back the last move of today. */
  'outpost.takeBack': call(nothing),
  /** The best bot's moves for the rest of the day. */
  'outpost.advise': call(nothing).returns<(Counsel & { line: string })[]>(),
  'outpost.saveChronicle': call(nothing),
  /** Copies the living heroes of a finished year into the roster. */
  'outpost.keepSurvivors': call(nothing),
};

export const yearForms = { 'outpost.wish': yearWish };

export interface ShownYear extends YearView {
  seed: string;
  /** The player has neither chosen this year nor made a move in it. */
  isBlank: boolean;
  /** Grows with each view, so that no news is animated twice. */
  serial: number;
  areSurvivorsKept: boolean;
  /** What its end has added to the choices. `difficulty` is 0 if it has added no step. */
  unlocked?: Unlocks;
}

export interface YearViews {
  'outpost.mode': Mode;
  'outpost.year': ShownYear;
  'outpost.runs': Runs;
}
