import { expect, it } from 'vitest';
import { en } from '../../texts/grammar';
import { chanceIn } from './chance';

it.each([
  [1, '100%'],
  [0.3991, '39.9%'],
  [1295 / 1296, '99.923%'],
  [0.000094, '0.0094%'],
  [1 - 1e-14, '>99.9999%'],
  [2e-19, '<0.0001%'],
  [0, '0%'],
])('writes a chance of %f as %s, never rounding it to all or nothing', (chance, text) => {
  expect(chanceIn(en, chance)).toBe(text);
});
