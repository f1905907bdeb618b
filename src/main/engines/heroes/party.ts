import { ABILITIES, byAbility } from '#shared/heroes/abilities';
import { CLASSES, ROLES, type ClassId } from '#shared/heroes/classes';
import type { PartyOrder } from '#shared/heroes/contract';
import {
  isSeeded,
  type Hero,
  type HouseRules,
  type Roll,
  type SeededMethod,
} from '#shared/heroes/hero';
import { RAREST_PASS, TOTAL_RANGE } from '#shared/heroes/limits';
import { RACES, type RaceId } from '#shared/heroes/races';
import { at, sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { Random } from '../random';
import { arrangeBy, arrangeFor, classesByFit } from './advice';
import { checkLevel } from './character/bounds';
import { makeCharacter } from './character/quickBuild';
import { newHero } from './hero';
import { checkRules, isTooRare } from './houseRules';
import { drawUnrelatedName } from './names';
import { chanceBetween, totalsWith } from './odds';
import { RELEASED_CLASSES, RELEASED_RACES, WHOLE_RACES } from './released';
import { rollsOf } from './rolls';
import { readyRoll, totalOf } from './scores';

/** The new members who, with those who are `locked`, make up the party that was ordered. */
export function recruit(
  order: PartyOrder & { seed: string },
  houseRules: HouseRules,
  locked: readonly Hero[],
): Result<Hero[]> {
  const { seed, size, level } = order;
  if (locked.length >= size) return refuse('heroes.allLocked', { locked: locked.length, size });
  const allowed = level === undefined ? ok() : checkLevel(level);
  if (!allowed.ok) return allowed;
  const random = new Random(seed, 'party');
  const rolls = rollsFor(order, houseRules, locked, random);
  if (!rolls.ok) return rolls;

  const party = [...locked];
  while (party.length < size) {
    const roll = rolls.value.next().value;
    // Rolling again with the same seed must not bring in a locked member's twin.
    if (roll.seed && locked.some((member) => member.roll.seed === roll.seed)) continue;
    const id = classFor(roll, party);
    const race = raceFor(id, level ? WHOLE_RACES : RELEASED_RACES, party, random);
    const ownSeed = roll.seed ?? `${seed}/${party.length}`;
    const names = party.map((member) => member.name);
    const name = drawUnrelatedName(ownSeed, race, names);
    const hero = level
      ? makeCharacter(roll, { level, race, class: id }, ownSeed)
      : newHero(arrangeFor(roll, id), { race, class: id }, ownSeed);
    party.push({ ...hero, name, keepsName: true, party: 'member', untouched: true });
  }
  return ok(party.slice(locked.length));
}

/** The house rules and the spread bind only dice. */
function rollsFor(
  { seed, method, spread }: PartyOrder & { seed: string },
  houseRules: HouseRules,
  locked: readonly Hero[],
  random: Random,
): Result<Generator<Roll, never>> {
  if (!isSeeded(method)) return ok(shufflesOf(readyRoll(method), random));
  const allowed = checkRules(method, houseRules);
  if (!allowed.ok) return allowed;
  const rules = withinSpread(method, spread, houseRules, locked, random);
  return rules.ok ? ok(rollsOf(seed, method, rules.value)) : rules;
}

/** A class is chosen to fit the scores as they fell, so the same six must fall differently. */
function* shufflesOf(roll: Roll, random: Random): Generator<Roll, never> {
  for (;;) yield arrangeBy(roll, random.shuffled(ABILITIES));
}

/**
 * Narrows the house rules to one band of totals, `spread` wide, that holds every locked member.
 * The band is drawn by how often rolls land in it, so an even party is as strong as any other.
 */
function withinSpread(
  method: SeededMethod,
  spread: number | undefined,
  rules: HouseRules,
  locked: readonly Hero[],
  random: Random,
): Result<HouseRules> {
  if (spread === undefined) return ok(rules);
  const lockedTotals = locked.map(({ roll }) => totalOf(roll));
  const [lowest, highest] = [Math.min(...lockedTotals), Math.max(...lockedTotals)];
  const apart = highest - lowest;
  if (apart > spread) return refuse('heroes.lockedApart', { apart, spread });

  const totals = totalsWith(method, rules.atLeast);
  const bands = [];
  for (let start = TOTAL_RANGE.min; start <= Math.min(lowest, TOTAL_RANGE.max); start++) {
    const minTotal = Math.max(start, rules.minTotal ?? 0);
    const maxTotal = Math.min(start + spread, rules.maxTotal ?? Infinity);
    const chance = chanceBetween(totals, minTotal, maxTotal);
    if (start + spread >= highest && !isTooRare(chance)) bands.push({ minTotal, maxTotal, chance });
  }
  if (bands.length === 0) return refuse('heroes.spreadTooRare', { spread, rarest: RAREST_PASS });

  let mark = random.fraction() * sum(bands.map(({ chance }) => chance));
  const { minTotal, maxTotal } = bands.find(({ chance }) => (mark -= chance) < 0) ?? at(bands, 0);
  return ok({ ...rules, minTotal, maxTotal });
}

/** Of the classes that the party lacks, the roll's best in the role that has the fewest. */
function classFor(roll: Roll, party: readonly Hero[]): ClassId {
  const taken = party.flatMap((member) => member.class ?? []);
  const need = (id: ClassId): number => {
    const { role } = CLASSES[id];
    const inRole = taken.filter((other) => CLASSES[other].role === role).length;
    return inRole * ROLES.length + ROLES.indexOf(role);
  };
  const scores = byAbility((ability) => roll.throws[ability].base);
  const free = classesByFit(scores, RELEASED_CLASSES).filter((id) => !taken.includes(id));
  return free.reduce((best, id) => (need(id) < need(best) ? id : best));
}

/** A race with a bonus to the class's first ability, and new to the party if one is. */
function raceFor(
  id: ClassId,
  races: readonly RaceId[],
  party: readonly Hero[],
  random: Random,
): RaceId {
  const suited = races.filter((race) => RACES[race].bonuses[CLASSES[id].keyAbilities[0]]);
  const unseen = suited.filter((race) => party.every((member) => member.race !== race));
  return random.pick(unseen.length > 0 ? unseen : suited);
}
