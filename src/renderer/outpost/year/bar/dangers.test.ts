import { expect, test } from 'vitest';
import { TEXTS } from '#shared/texts/index';
import { dangersOf } from './dangers';

const raidDay = { day: 6, report: { day: 6 }, food: 9, eatenADay: 4, warnings: [] };

test('a supper that depends on a crop which could burn is warned of', () => {
  expect(dangersOf(TEXTS.en, raidDay)).toEqual([]);
  expect(dangersOf(TEXTS.en, { ...raidDay, food: 3 })).toEqual([
    expect.stringContaining('If the harvest burns'),
  ]);
});

test('hunger is a danger only once it is near', () => {
  const hunger = (isNear) => ({
    ...raidDay,
    warnings: [{ kind: 'hunger', day: 9, short: 5, isNear }],
  });
  expect(dangersOf(TEXTS.en, hunger(false))).toEqual([]);
  expect(dangersOf(TEXTS.en, hunger(true))).toHaveLength(1);
});
