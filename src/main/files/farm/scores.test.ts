import { expect, test } from 'vitest';
import { withScore } from './scores';

test('the ten best scores are kept, one for each seed and start', () => {
  const entry = (seed, score, start = 'valley') => ({ seed, start, score, par: 100, grade: 'D' });
  const tries = [
    entry('a', 5),
    entry('a', 50),
    entry('a', 7),
    entry('a', 20, 'town'),
    ...Array.from({ length: 12 }, (_, n) => entry(`s${n}`, n)),
  ];
  expect(tries.reduce(withScore, []).map(({ score }) => score)).toEqual([
    50, 20, 11, 10, 9, 8, 7, 6, 5, 4,
  ]);
});
