import { expect, test } from 'vitest';
import { starsOf } from './ladder';

test('any win earns a star, and enough survivors earn two or three', () => {
  const scores = [undefined, 1, 4, 5, 6, 7, 8];
  expect(scores.map((survivors) => starsOf('ford', survivors))).toEqual([0, 1, 1, 2, 2, 3, 3]);
});
