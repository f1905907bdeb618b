import { expect, test } from 'vitest';
import { BACKGROUND_FEATURES } from './backgrounds';
import { CLASS_RULES, FEATURE_IDS, FEATURES } from './features';
import { IMPROVEMENTS } from './improvements';
import { TRAITS } from './traits';

const rows = Object.values(FEATURES);

test('no two tables use one id', () => {
  const tables = [
    TRAITS,
    BACKGROUND_FEATURES,
    IMPROVEMENTS,
    ...Object.values(CLASS_RULES).map(({ features }) => features),
  ];
  expect(tables.flatMap(Object.keys).toSorted()).toEqual(FEATURE_IDS.toSorted());
});

test('a feature replaces one of a lower level, and needs one that exists', () => {
  for (const { replaces, needs, level } of rows) {
    if (replaces) expect(FEATURES[replaces].level ?? 1).toBeLessThan(level);
    if (needs?.feature) expect(FEATURE_IDS).toContain(needs.feature);
  }
});

test('a choice of features has options, and advises only those', () => {
  const choices = rows
    .flatMap(({ effects = [] }) => effects)
    .filter(({ topic }) => topic === 'feature');
  expect(choices).not.toEqual([]);
  for (const { group, advised = [] } of choices) {
    const options = FEATURE_IDS.filter((id) => FEATURES[id].group === group);
    expect(options.length).toBeGreaterThan(1);
    expect(options).toEqual(expect.arrayContaining(advised));
  }
});
