import { expect, test } from 'vitest';
import { bedAt, cuesOf, DAY_SECONDS } from './news';

const nights = cuesOf([
  { kind: 'dawn', day: 4 },
  { kind: 'harvest', day: 4, field: 0, crop: 'flax', good: 'gold', amount: 22 },
  { kind: 'dawn', day: 5 },
  { kind: 'dawn', day: 6 },
]);
const field = { growing: { crop: 'wheat', age: 1, days: 6 } };

test('a crop stands until its harvest is acted, and the next one then grows day by day', () => {
  const shown = [0, 2, 3].map((days) => bedAt(field, 0, nights, days * DAY_SECONDS));
  expect(shown).toEqual([
    { crop: 'flax', growth: 'ripe' },
    { crop: 'wheat', growth: 'sown' },
    { crop: 'wheat', growth: 'sprout' },
  ]);
});

test('another field’s harvest leaves an empty one empty', () => {
  expect(bedAt({}, 1, nights, 0)).toEqual({});
});
