import type { HouseRules, Roll, SeededMethod } from '#shared/heroes/hero';
import { RAREST_PASS } from '#shared/heroes/limits';
import { sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { chanceBetween, totalsWith } from './odds';
import { basesOf } from './scores';

export function passes(
  roll: Roll,
  { minTotal = 0, maxTotal = Infinity, atLeast }: HouseRules,
): boolean {
  const scores = basesOf(roll);
  const total = sum(scores);
  if (total < minTotal || total > maxTotal) return false;
  return !atLeast || scores.filter((score) => score >= atLeast.score).length >= atLeast.count;
}

export function passChance(method: SeededMethod, rules: HouseRules): number {
  // The usual case, which every view asks about, the first one at launch.
  if (Object.values(rules).every((rule) => rule === undefined)) return 1;
  return chanceBetween(totalsWith(method, rules.atLeast), rules.minTotal, rules.maxTotal);
}

export function isTooRare(chance: number): boolean {
  return chance < 1 / RAREST_PASS;
}

/** Gives the chance of passing, or refuses rules that would keep the dice rolling for ever. */
export function checkRules(method: SeededMethod, rules: HouseRules): Result<number> {
  const chance = passChance(method, rules);
  if (chance === 0) return refuse('heroes.impossibleRules', {});
  return isTooRare(chance)
    ? refuse('heroes.rareRules', { chance, rarest: RAREST_PASS })
    : ok(chance);
}
