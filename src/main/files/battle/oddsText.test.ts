import { expect, test } from 'vitest';
import { TEXTS } from '#shared/texts/index';
import { oddsAsCsv, oddsAsJson, oddsAsText, sweepAsCsv } from './oddsText';

const standard = {
  setup: { light: 'elves', dark: 'orcs', edits: {} },
  battles: 100,
  lightWins: 9,
  darkWins: 90,
  draws: 1,
  lightRate: 0.09,
  darkRate: 0.9,
  interval: [0.04807254, 0.16226213],
  meanMoves: 138.44,
  typical: 'a-1',
  upset: 'a-2',
};
const edited = {
  ...standard,
  setup: { ...standard.setup, edits: { privilege: 2 } },
  upset: undefined,
};
const lines = (csv) => csv.trim().split('\r\n');

test('the JSON has the keys that scripts depend on', () => {
  expect(JSON.parse(oddsAsJson({ seed: 's', rows: [{ standard }] })).matchups).toMatchObject([
    {
      light: 'elves',
      dark: 'orcs',
      battles: 100,
      lightWins: 9,
      darkWins: 90,
      draws: 1,
      meanMoves: 138.44,
    },
  ]);
});

test('the CSV has the edited rules after the standard ones, and a seed is never a formula', () => {
  expect(lines(oddsAsCsv({ seed: '=1', rows: [{ standard, edited }] }))).toEqual([
    'light,dark,battles,lightWins,darkWins,draws,meanMoves,lightRate,lightRateLow,lightRateHigh,typicalSeed,upsetSeed,rules,seed',
    "elves,orcs,100,9,90,1,138.44,0.09,0.048073,0.162262,a-1,a-2,standard,'=1",
    "elves,orcs,100,9,90,1,138.44,0.09,0.048073,0.162262,a-1,,privilege=2,'=1",
  ]);
});

test('a sweep’s CSV starts with the swept figure', () => {
  const csv = sweepAsCsv({ seed: 's', figure: 'privilege', points: [{ value: 2, odds: edited }] });
  expect(lines(csv).map((line) => line.split(',', 2))).toEqual([
    ['privilege', 'light'],
    ['2', 'elves'],
  ]);
});

test('the text gives rates, the interval and the length', () => {
  expect(oddsAsText({ rows: [{ standard }] }, TEXTS.en)).toMatch(
    /Elves v Orcs +100 +9\.00% +4\.81% – 16\.23% +90\.00% +138\.4$/,
  );
});
