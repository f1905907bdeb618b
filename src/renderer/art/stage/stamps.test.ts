import { expect, test } from 'vitest';
import { around, drawings } from './sprite';
import { differences, stampOf } from './stamps';

const ball = drawings('ball', around(10), () => {});
const picture = (...sprites) =>
  sprites.map((sprite) => stampOf({ drawing: ball('red'), x: 50, y: 50, ...sprite }, 2));

test('a picture made again differs in nothing, even with a stamp put in before the rest', () => {
  const before = picture({ x: 1 }, { x: 2 }, { x: 2, y: 9 });
  expect(differences(before, picture({ x: 1 }, { x: 2.1 }, { x: 2, y: 9 }))).toEqual([]);
  const after = picture({ x: 7 }, { x: 1 }, { x: 2 }, { x: 2, y: 9 });
  expect(differences(before, after)).toEqual([after[0]]);
});

test.each([
  { x: 51 },
  { y: 51 },
  { size: 2 },
  { grow: 2 },
  { turn: 1 },
  { alpha: 0.5 },
  { drawing: ball('blue') },
])('a stamp changed to %o is repainted where it was and where it is', (change) => {
  const [before, after] = [picture({}), picture(change)];
  expect(differences(before, after)).toEqual([...before, ...after]);
});

test('a patch holds all of a grown and turned drawing', () => {
  const [{ left, top, right, bottom }] = picture({ grow: 3, turn: Math.PI / 4 });
  const corner = 10 * 2 * 3 * Math.SQRT2;
  expect(Math.max(left, top)).toBeLessThan(100 - corner);
  expect(Math.min(right, bottom)).toBeGreaterThan(100 + corner);
});
