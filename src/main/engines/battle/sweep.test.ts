import { expect, test } from 'vitest';
import { findingOf, nextProbe, sweepValues } from './sweep';

const [WHOLE, FRACTIONAL] = [{ decimals: 0 }, { decimals: 2 }];
const points = (rates) =>
  Object.entries(rates).map(([value, lightRate]) => {
    return { value: Number(value), odds: { lightRate, darkRate: 1 - lightRate } };
  });

test('a sweep takes round steps that the figure allows, and both ends', () => {
  expect(sweepValues(WHOLE, 2, 6)).toEqual([2, 3, 4, 5, 6]);
  expect(sweepValues(WHOLE, 0, 47)).toEqual([0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 47]);
  expect(sweepValues(FRACTIONAL, 1.1, 1.13)).toEqual([1.1, 1.11, 1.12, 1.13]);
  expect(sweepValues(FRACTIONAL, 0, 1000)).toHaveLength(11);
});

test('the search halves the gap in which the lead changes hands, until none is left', () => {
  expect(nextProbe(WHOLE, points({ 1: 0.1, 4: 0.4, 8: 0.7, 9: 0.9 }))).toBe(6);
  expect(nextProbe(FRACTIONAL, points({ 4: 0.7, 5: 0.4 }))).toBe(4.5);
  expect(nextProbe(WHOLE, points({ 4: 0.7, 5: 0.4 }))).toBeUndefined();
  expect(nextProbe(WHOLE, points({ 4: 0.7, 8: 0.5 }))).toBeUndefined();
});

test('the fair value is the nearer side of that gap, and there is none without one', () => {
  expect(findingOf(points({ 3: 0.9, 4: 0.7, 5: 0.4 })).point.value).toBe(5);
  expect(findingOf(points({ 4: 0.45, 5: 0.8 })).point.value).toBe(4);
  expect(findingOf(points({ 4: 0.1, 5: 0.49 }))).toEqual({ kind: 'lead', side: 'dark' });
  expect(findingOf(points({ 4: 0.9, 5: 0.51 }))).toEqual({ kind: 'lead', side: 'light' });
});

test('where nobody ever wins, no value is called fair and no side leads', () => {
  const draws = [1, 2].map((value) => ({ value, odds: { lightRate: 0, darkRate: 0 } }));
  expect(findingOf(draws)).toEqual({ kind: 'drawn' });
  expect(findingOf([...draws, ...points({ 3: 1 })])).toEqual({ kind: 'lead', side: 'light' });
  expect(findingOf([...draws, ...points({ 3: 0.5 })]).point.value).toBe(3);
});
