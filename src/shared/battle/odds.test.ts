import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundedRates } from './odds';

const ratesOf = (lightWins, darkWins, draws) =>
  roundedRates({ lightWins, darkWins, draws, battles: lightWins + darkWins + draws });

test('the rates on show add up to 100%, and each is within a last digit of the truth', () => {
  fc.assert(
    fc.property(fc.nat(5e6), fc.integer({ min: 1, max: 5e6 }), fc.nat(9), (...counts) => {
      const shown = Object.values(ratesOf(...counts));
      const battles = counts[0] + counts[1] + counts[2];
      expect(shown.reduce((total, rate) => total + Math.round(rate * 1e4), 0)).toBe(1e4);
      for (const [n, rate] of shown.entries()) {
        expect(Math.abs(rate - counts[n] / battles)).toBeLessThan(1e-4);
      }
    }),
  );
});

test('rates are rounded to the nearest, unless both lie half-way', () => {
  expect(ratesOf(1, 2, 0)).toEqual({ light: 0.3333, dark: 0.6667, draw: 0 });
  expect(ratesOf(8845, 91_155, 0)).toEqual({ light: 0.0885, dark: 0.9115, draw: 0 });
  expect(ratesOf(0, 0, 0)).toEqual({ light: 0, dark: 0, draw: 0 });
});
