import { expect, test } from 'vitest';
import { setupOf } from '#shared/battle/figures';
import { sum } from '#shared/lists';
import { checkSeed } from '#shared/seed';
import { playBattle } from './seeded';
import { oddsOf, wilsonInterval } from './odds';
import { addTally, emptyTally, playBatch, seedsOf } from './tally';

const SERIES = { setup: setupOf({ light: 'elves', dark: 'undead' }), seed: 'lab' };
const oddsAfter = (series, to) => oddsOf(series, playBatch({ ...series, from: 0, to }));

// The rates and lengths of an independent implementation of the rules.
test.each([
  ['elves', 'orcs', 0.0884, 138.4],
  ['elves', 'undead', 0.2876, 152.6],
  ['humans', 'orcs', 0.2962, 138.3],
  ['humans', 'undead', 0.6159, 147.7],
])('%s beat %s in %f of battles, of %f moves', (light, dark, rate, moves) => {
  const battles = 40_000;
  const odds = oddsAfter({ setup: setupOf({ light, dark }), seed: 'table' }, battles);
  const standardError = Math.sqrt((rate * (1 - rate)) / battles);
  expect(Math.abs(odds.lightRate - rate)).toBeLessThan(3.5 * standardError);
  expect(Math.abs(odds.meanMoves - moves)).toBeLessThan(0.25);
});

test('the figures are those of the same battles played one by one in the arena', () => {
  const logs = Array.from({ length: 200 }, (_, n) => playBattle(SERIES.setup, seedsOf(SERIES)(n)));
  const byLength = logs.toSorted((a, b) => a.moves.length - b.moves.length);
  const lengths = byLength.map(({ moves }) => moves.length);
  const [light, dark] = ['light', 'dark'].map((side) =>
    byLength.filter((log) => log.winner === side),
  );
  const middling = dark[Math.ceil(dark.length / 2) - 1].moves.length;

  const odds = oddsAfter(SERIES, 200);
  expect(odds).toMatchObject({
    battles: 200,
    lightWins: light.length,
    darkWins: dark.length,
    darkRate: dark.length / 200,
    meanMoves: sum(lengths) / 200,
    usualMoves: [lengths[9], lengths[189]],
    histogram: { shortest: lengths[0], longest: lengths[199] },
    typical: dark.find(({ moves }) => moves.length === middling).seed,
    upset: light[0].seed,
  });
  const { bands } = odds.histogram;
  expect(sum(bands)).toBe(200);
  // The bands run from the shortest battle to the longest, so neither end is empty.
  expect(Math.min(bands[0], bands.at(-1))).toBeGreaterThan(0);
});

test('batches add up to the same odds in any order', () => {
  const total = emptyTally();
  for (const [from, to] of [
    [150, 300],
    [0, 1],
    [1, 150],
  ])
    addTally(total, playBatch({ ...SERIES, from, to }));
  expect(oddsOf(SERIES, total)).toEqual(oddsAfter(SERIES, 300));
});

test('a battle’s seed can be typed into the arena, however long the run’s seed', () => {
  expect(checkSeed(seedsOf({ ...SERIES, seed: 'я'.repeat(64) })(9_999_999)).ok).toBe(true);
});

test('an underdog that never wins has no upset, and no battles have no figures', () => {
  const hopeless = { ...SERIES, setup: setupOf(SERIES.setup, { 'undead.warrior.count': 20 }) };
  expect(oddsAfter(hopeless, 20)).toMatchObject({ lightWins: 0, upset: undefined });
  expect(oddsAfter(SERIES, 0)).toMatchObject({
    lightRate: 0,
    interval: [0, 1],
    typical: undefined,
  });
});

test('the interval is Wilson’s', () => {
  const rounded = (...args) => wilsonInterval(...args).map((end) => end.toFixed(4));
  expect(rounded(50, 100)).toEqual(['0.4038', '0.5962']);
  expect(rounded(0, 10)).toEqual(['0.0000', '0.2775']);
  expect(rounded(10, 10)).toEqual(['0.7225', '1.0000']);
});
