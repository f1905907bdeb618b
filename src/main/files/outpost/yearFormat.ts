import * as z from 'zod';
import { copyOfHero, linesOf, resumeYear, type Year } from '#engines/outpost/index';
import { CLASS_IDS } from '#shared/heroes/classes';
import { MAX_SQUAD, MAX_STEPS } from '#shared/outpost/raid/board';
import { DAYS, RAIDS } from '#shared/outpost/year/calendar';
import { MAX_MOVES_A_DAY } from '#shared/outpost/year/rules';
import { DIFFICULTIES, SITE_IDS } from '#shared/outpost/year/sites';
import { ok, refuse, type Result } from '#shared/result';
import { checkFields, listOf, seedSchema } from '../fields';
import type { FileFormat } from '../format';
import { heroesFormat } from '../heroes/format';

/** Twice a day's moves leaves room for the choices and for `next`, which have no limit. */
const MAX_LINES = DAYS * MAX_MOVES_A_DAY * 2 + RAIDS.length * (MAX_STEPS + MAX_SQUAD);

export const difficultySchema = z.int().min(1).max(DIFFICULTIES.length);

const schema = z.object({
  kind: z.literal('year'),
  seed: seedSchema,
  site: z.enum(SITE_IDS),
  difficulty: difficultySchema,
  class: z.enum(CLASS_IDS).optional(),
  heroes: listOf(z.unknown(), 1).optional(),
  moves: listOf(z.string(), MAX_LINES),
});

/** It holds the moves and no results: they are played again, and each is checked. */
export const yearFormat: FileFormat<Year> = {
  game: 'outpost',
  kind: 'year',
  version: 1,
  encode,
  decode,
};

/** A year and a single raid share their file type. */
export function holdsRaid(json: unknown): boolean {
  return (json as { kind?: unknown }).kind === 'raid';
}

function encode(year: Year): object {
  const { seed, site, difficulty, class: id, hero } = year.origin;
  const roster = hero && heroesFormat.encode({ heroes: [hero], houseRules: {} });
  const heroes = (roster as { heroes: unknown } | undefined)?.heroes;
  return { kind: 'year', seed, site, difficulty, class: id, heroes, moves: linesOf(year) };
}

function decode(json: unknown): Result<Year> {
  if (holdsRaid(json)) return refuse('outpost.notAYear', {});
  const fields = checkFields(schema, json);
  if (!fields.ok) return fields;
  const { seed, site, difficulty, class: id, heroes, moves } = fields.value;
  const roster = heroes
    ? heroesFormat.decode({ version: heroesFormat.version, heroes })
    : ok(undefined);
  if (!roster.ok) return roster;
  const [hero] = roster.value?.heroes.map(copyOfHero) ?? [];
  return resumeYear({ seed, site, difficulty, class: id, hero }, moves);
}
