import * as z from 'zod';
import type { Hero, Roster } from '#shared/heroes/hero';
import { MAX_PARTY_SIZE, MAX_ROSTER_SIZE } from '#shared/heroes/limits';
import { houseRulesSchema } from '#shared/heroes/schemas';
import { ok, refuse, type Result } from '#shared/result';
import { checkFields } from '../fields';
import type { FileFormat } from '../format';
import { decodeHero, heroSchema } from './decode';
import { encodeHero } from './encode';

const listSchema = z.object({ heroes: z.array(z.unknown()) });
const rosterSchema = z.object({
  houseRules: houseRulesSchema.default({}),
  heroes: z.array(heroSchema),
});

export const heroesFormat: FileFormat<Roster> = {
  game: 'heroes',
  version: 1,
  encode: ({ heroes, houseRules }) => ({
    // A series of rolls is repeated by the seed of its first.
    seed: heroes[0]?.roll.seed,
    houseRules: Object.keys(houseRules).length > 0 ? houseRules : undefined,
    heroes: heroes.map(encodeHero),
  }),
  decode,
};

function decode(json: unknown): Result<Roster> {
  // Counted first, so that too long a list is refused without being checked.
  const list = checkFields(listSchema, json);
  if (!list.ok) return list;
  const count = list.value.heroes.length;
  if (count > MAX_ROSTER_SIZE) return refuse('heroes.rosterFull', { count, max: MAX_ROSTER_SIZE });

  const stored = checkFields(rosterSchema, json);
  if (!stored.ok) return stored;
  const heroes: Hero[] = [];
  for (const [index, storedHero] of stored.value.heroes.entries()) {
    const hero = decodeHero(storedHero, index);
    if (!hero.ok) return hero;
    heroes.push(hero.value);
  }
  if (heroes.filter(({ party }) => party).length > MAX_PARTY_SIZE) {
    return refuse('heroes.partyFull', { max: MAX_PARTY_SIZE });
  }
  return ok({ heroes, houseRules: stored.value.houseRules });
}
