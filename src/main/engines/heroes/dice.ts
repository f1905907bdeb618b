import { ABILITIES, byAbility, type ByAbility } from '#shared/heroes/abilities';
import type { Roll, SeededMethod, Throw } from '#shared/heroes/hero';
import { at, sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { Random } from '../random';

export const FACES = 6;
export const DICE_A_THROW: Record<SeededMethod | 'dice', number> = { '4d6': 4, '3d6': 3, dice: 4 };
const DICE_COUNTED = 3;

/** Of more than three dice, the first of the lowest is dropped. */
export function throwOf(dice: readonly number[]): Throw {
  if (dice.length <= DICE_COUNTED) return { dice, base: sum(dice) };
  const lowest = Math.min(...dice);
  return { dice, dropped: dice.indexOf(lowest), base: sum(dice) - lowest };
}

const knownThrows: Partial<Record<SeededMethod, Throw[]>> = {};

/** Every possible throw, from 1 1 1 1 to 6 6 6 6. Heroes share these, and the odds count them. */
export function allThrows(method: SeededMethod): readonly Throw[] {
  return (knownThrows[method] ??= everyFall(DICE_A_THROW[method]).map(throwOf));
}

function everyFall(dice: number): number[][] {
  if (dice === 0) return [[]];
  return everyFall(dice - 1).flatMap((fall) =>
    Array.from({ length: FACES }, (_, face) => [...fall, face + 1]),
  );
}

/** The dice of a seed, for each ability in order. */
export function throwAbilities(seed: string, method: SeededMethod): ByAbility<Throw> {
  const random = new Random(seed, 'abilities');
  return byAbility(() => throwDice(random, method));
}

function throwDice(random: Random, method: SeededMethod): Throw {
  let place = 0;
  for (let die = 0; die < DICE_A_THROW[method]; die++) place = place * FACES + random.below(FACES);
  return at(allThrows(method), place);
}

/** Reads the dice of a real table, four for each ability in order. */
export function parseDice(text: string): Result<Roll> {
  // NFKC turns the full-width digits and commas of some keyboards into plain ones.
  const plain = text.normalize('NFKC');
  const words: string[] = plain.match(/[^\s,;]+/g) ?? [];
  const wrong = words.find((word) => !/^[1-6]$/.test(word));
  if (wrong !== undefined) {
    return refuse('heroes.wrongDie', { text: wrong, place: words.indexOf(wrong) + 1 });
  }
  const each = DICE_A_THROW.dice;
  const needed = each * ABILITIES.length;
  if (words.length !== needed) return refuse('heroes.diceCount', { count: words.length, needed });

  const groups = groupsIn(plain);
  const odd = groups.findIndex((count) => count % each !== 0);
  if (odd >= 0) return refuse('heroes.diceGroups', { group: odd + 1, count: at(groups, odd) });

  const dice = words.map(Number);
  const throws = byAbility((_, row) => throwOf(dice.slice(row * each, (row + 1) * each)));
  return ok({ method: 'dice', throws });
}

/** How many dice each group has. A stray space makes no group, unless such spaces make all six. */
function groupsIn(text: string): number[] {
  const gaps = text.split(/\d/).slice(1, -1);
  const asTyped = groupsBetween(gaps);
  if (asTyped.length === ABILITIES.length) return asTyped;
  return groupsBetween(gaps.map((gap) => gap.replace(/[^\S\n]/g, '')));
}

/** The commonest gap is the one inside a group, and any other ends it. */
function groupsBetween(gaps: string[]): number[] {
  const countOf = (gap: string): number => gaps.filter((other) => other === gap).length;
  const inner = gaps.reduce((best, gap) => (countOf(gap) > countOf(best) ? gap : best));
  const ends = [...gaps, undefined].flatMap((gap, place) => (gap === inner ? [] : place + 1));
  return ends.map((end, group) => end - (ends[group - 1] ?? 0));
}
