import { ok, refuse, type Result } from './result';

export const MAX_SEED_LENGTH = 64;

/** No 0, 1, i, l or o: a seed is read off one screen and typed into another. */
const FRESH_SEED_LETTERS = '23456789abcdefghjkmnpqrstuvwxyz';

export function checkSeed(seed: string): Result<string> {
  const length = [...seed.normalize()].length;
  if (length === 0) return refuse('seed.empty', {});
  if (length > MAX_SEED_LENGTH) return refuse('seed.tooLong', { length, max: MAX_SEED_LENGTH });
  return ok(seed);
}

export function freshSeed(): string {
  const draws = crypto.getRandomValues(new Uint32Array(8));
  return Array.from(draws, (draw) => FRESH_SEED_LETTERS[draw % FRESH_SEED_LETTERS.length]).join('');
}

/** A seed that was left out is made fresh; one that was given is checked, never replaced. */
export function seedOrFresh(seed: string | undefined): Result<string> {
  return seed === undefined ? ok(freshSeed()) : checkSeed(seed);
}

/** A space at either end is part of the seed, though nobody can see it. */
export function isPadded(seed: string): boolean {
  return seed !== seed.trim() && seed.trim() !== '';
}
