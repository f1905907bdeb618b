import { expect, test } from 'vitest';
import { TEXTS } from '../../texts/index';
import { rankOf } from './phrases';

test.each([
  [0.004, 'in the lowest 1% of rolls'],
  [0.01, 'better than 1% of rolls'],
  [0.839, 'better than 83% of rolls'],
  [1, 'better than 99% of rolls'],
])('a hero who beats %d of rolls is “%s”', (betterThan, words) => {
  expect(rankOf(TEXTS.en, { betterThan })).toBe(words);
});
