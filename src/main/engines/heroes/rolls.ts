import type { HouseRules, Roll, SeededMethod } from '#shared/heroes/hero';
import { MAX_SEED_LENGTH } from '#shared/seed';
import { Random } from '../random';
import { passes } from './houseRules';
import { seededRoll } from './scores';

/** Room for a slash and the number of a try. */
const SUFFIX_LENGTH = 10;

/**
 * The endless rolls of one seed that pass the rules, which `checkRules` must have allowed. Each try
 * has a seed of its own, `42`, `42/2`, `42/3`, so a sheet's seed alone repeats its dice.
 */
export function* rollsOf(
  seed: string,
  method: SeededMethod,
  rules: HouseRules = {},
): Generator<Roll, never> {
  const stem = stemOf(seed);
  for (let attempt = 1; ; attempt++) {
    const roll = seededRoll(attempt === 1 ? seed : `${stem}/${attempt}`, method);
    if (passes(roll, rules)) yield roll;
  }
}

/** A seed too long to take a suffix is stood in for by a short text drawn from it. */
function stemOf(seed: string): string {
  if ([...seed.normalize()].length + SUFFIX_LENGTH <= MAX_SEED_LENGTH) return seed;
  const random = new Random(seed, 'stem');
  return Array.from({ length: 12 }, () => random.below(10)).join('');
}
