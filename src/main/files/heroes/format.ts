import { claimId } from '#engines/heroes/index';
import { isComplete } from '#shared/heroes/character/complete';
import type { Hero, Roster } from '#shared/heroes/hero';
import { MAX_PARTY_SIZE, MAX_ROSTER_SIZE } from '#shared/heroes/limits';
import { ok, refuse, type Result } from '#shared/result';
import { checkFields } from '../fields';
import type { FileFormat } from '../format';
import { Line } from '../json';
import { decodeHero } from './decode';
import { encodeHero } from './encode';
import { remarksOnRoster, type Reading } from './remarks';
import { rosterSchema } from './schema';

export const heroesFormat: FileFormat<Roster> = {
  game: 'heroes',
  version: 2,
  versionOf: ({ heroes }) => (heroes.some((hero) => isComplete(hero) || hero.look) ? 2 : 1),
  encode: ({ heroes, houseRules }) => ({
    // A series of rolls is repeated by the seed of its first.
    seed: heroes[0]?.roll.seed,
    houseRules: Object.keys(houseRules).length > 0 ? houseRules : undefined,
    heroes: heroes.map(lineOf),
  }),
  decode,
  remarks(json) {
    if (!readings.has(json as object)) decode(json);
    const reading = readings.get(json as object);
    return reading ? remarksOnRoster(json, reading) : [];
  },
};

const lines = new WeakMap<Hero, Line>();

/** A hero is never changed in place, so the autosave after an edit encodes only that hero. */
function lineOf(hero: Hero): Line {
  let line = lines.get(hero);
  if (!line) lines.set(hero, (line = new Line(encodeHero(hero))));
  return line;
}

/** What decoding a file found, so that the remarks on it need not read it again. */
const readings = new WeakMap<object, Reading>();

function decode(json: unknown): Result<Roster> {
  // Counted first, so that too long a list is refused in the game's own words.
  const { heroes: list, version } = json as { heroes?: unknown; version?: unknown };
  if (Array.isArray(list) && list.length > MAX_ROSTER_SIZE) {
    return refuse('heroes.rosterFull', { count: list.length, max: MAX_ROSTER_SIZE });
  }
  const stored = checkFields(rosterSchema(version), json);
  if (!stored.ok) return stored;

  // The first hero to bear an id in the file keeps it. Any other gets one that nobody bears.
  const unclaimed = new Set(stored.value.heroes.flatMap(({ id }) => id ?? []));
  const taken = new Set(unclaimed);
  const heroes: Hero[] = [];
  for (const [index, storedHero] of stored.value.heroes.entries()) {
    const hero = decodeHero(storedHero, index);
    if (!hero.ok) return hero;
    const keepsId = storedHero.id !== undefined && unclaimed.delete(storedHero.id);
    heroes.push(keepsId ? hero.value : { ...hero.value, id: claimId(hero.value.id, taken) });
  }
  if (heroes.filter(({ party }) => party).length > MAX_PARTY_SIZE) {
    return refuse('heroes.partyFull', { max: MAX_PARTY_SIZE });
  }
  readings.set(json as object, { stored: stored.value, heroes });
  return ok({ heroes, houseRules: stored.value.houseRules });
}
