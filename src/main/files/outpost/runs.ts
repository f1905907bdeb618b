import * as z from 'zod';
import { NO_RUNS } from '#engines/outpost/index';
import { CLASS_IDS } from '#shared/heroes/classes';
import { DAYS } from '#shared/outpost/year/calendar';
import { YEAR_ENDINGS } from '#shared/outpost/year/events';
import { RUNS_KEPT } from '#shared/outpost/year/rules';
import { SITE_IDS } from '#shared/outpost/year/sites';
import type { Runs } from '#shared/outpost/year/views';
import { listOf, seedSchema } from '../fields';
import { Records } from '../records';
import { difficultySchema } from './yearFormat';

const count = z.int().min(0);
const classes = listOf(z.enum(CLASS_IDS), CLASS_IDS.length);

const run = z.object({
  seed: seedSchema,
  site: z.enum(SITE_IDS),
  difficulty: difficultySchema,
  classes,
  ending: z.enum(YEAR_ENDINGS),
  day: z.int().min(1).max(DAYS),
  score: count,
  time: count,
});

const runs = z.object({
  played: count,
  won: count,
  recent: listOf(run, RUNS_KEPT.recent),
  best: listOf(run, RUNS_KEPT.best),
  unlocks: z.object({
    sites: listOf(z.enum(SITE_IDS), SITE_IDS.length),
    difficulty: difficultySchema,
    classes,
  }),
});

export function runRecords(): Records<Runs> {
  return new Records('outpost-years', runs, NO_RUNS);
}
