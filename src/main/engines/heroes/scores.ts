import { ABILITIES, byAbility, type Ability } from '#shared/heroes/abilities';
import type { Roll, SeededMethod } from '#shared/heroes/hero';
import { at, sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { throwAbilities } from './dice';

const STANDARD_ARRAY = [15, 14, 13, 12, 10, 8];

/** All 27 points, spent for a player who has left it to us. */
const READY_BUY = [15, 14, 14, 10, 10, 8];

const POINT_BUDGET = 27;
const CHEAPEST_SCORE = 8;
/** Of each score from the cheapest up. */
const POINT_COSTS = [0, 1, 2, 3, 4, 5, 7, 9];

export function basesOf({ throws }: Roll): number[] {
  return ABILITIES.map((ability) => throws[ability].base);
}

export function totalOf(roll: Roll): number {
  return sum(basesOf(roll));
}

export function seededRoll(seed: string, method: SeededMethod): Roll {
  return { method, seed, throws: throwAbilities(seed, method) };
}

/** The standard array from the highest down, or a point buy with nothing bought yet. */
export function dicelessRoll(method: 'array' | 'points'): Roll {
  const throws = byAbility((_, index) => ({
    dice: [],
    base: method === 'array' ? at(STANDARD_ARRAY, index) : CHEAPEST_SCORE,
  }));
  return { method, throws };
}

/** As `dicelessRoll`, but with the points spent. */
export function readyRoll(method: 'array' | 'points'): Roll {
  const bases = method === 'array' ? STANDARD_ARRAY : READY_BUY;
  return { method, throws: byAbility((_, index) => ({ dice: [], base: at(bases, index) })) };
}

/** The dice move with their score, so the seed still accounts for all of them. */
export function swap(roll: Roll, one: Ability, other: Ability): Roll {
  const { throws } = roll;
  return { ...roll, throws: { ...throws, [one]: throws[other], [other]: throws[one] } };
}

/** Refuses scores that cannot be bought, or not all together. */
export function pointsLeft(roll: Roll): Result<number> {
  let cost = 0;
  for (const score of basesOf(roll)) {
    const price = POINT_COSTS[score - CHEAPEST_SCORE];
    if (price === undefined) {
      const max = CHEAPEST_SCORE + POINT_COSTS.length - 1;
      return refuse('heroes.notForSale', { score, min: CHEAPEST_SCORE, max });
    }
    cost += price;
  }
  return cost > POINT_BUDGET
    ? refuse('heroes.overspent', { cost, budget: POINT_BUDGET })
    : ok(POINT_BUDGET - cost);
}

export function buy(roll: Roll, ability: Ability, score: number): Result<Roll> {
  if (roll.method !== 'points') return refuse('heroes.notPointBuy', {});
  const bought = { ...roll, throws: { ...roll.throws, [ability]: { dice: [], base: score } } };
  const left = pointsLeft(bought);
  return left.ok ? ok(bought) : left;
}

/** Whether the method, and the seed if it has one, can have given these throws in some order. */
export function isEarned(roll: Roll): boolean {
  switch (roll.method) {
    case '4d6':
    case '3d6':
      return (
        roll.seed !== undefined &&
        diceInAnyOrder(roll) === diceInAnyOrder(seededRoll(roll.seed, roll.method))
      );
    case 'array':
      return STANDARD_ARRAY.every((score) => basesOf(roll).includes(score));
    case 'points':
      return pointsLeft(roll).ok;
    case 'dice':
      return true;
  }
}

function diceInAnyOrder({ throws }: Roll): string {
  return ABILITIES.map((ability) => throws[ability].dice.join(''))
    .sort()
    .join();
}
