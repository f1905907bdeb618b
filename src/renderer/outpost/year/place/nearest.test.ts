import { expect, test } from 'vitest';
import { nearest } from './nearest';

const thing = (x, y, width = 100) => ({ box: { x, y, width, height: 100 } });
const [hero, lane, aslant] = [thing(0, 0), thing(200, 0, 600), thing(120, 150)];
const all = [hero, lane, aslant];

test('an arrow goes straight on rather than to something nearer but aside', () => {
  expect(nearest(all, hero, 1, 0)).toBe(lane);
  expect(nearest(all, hero, 0, 1)).toBe(aslant);
});

test('an arrow goes nowhere from the edge', () => {
  expect(nearest(all, hero, -1, 0)).toBeUndefined();
});
