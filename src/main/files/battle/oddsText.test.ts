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
  expect(
    JSON.parse(oddsAsJson({ asked: { seed: 's' }, rows: [{ standard }] })).matchups,
  ).toMatchObject([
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
  expect(lines(oddsAsCsv({ asked: { seed: '=1' }, rows: [{ standard, edited }] }))).toEqual([
    'light,dark,battles,lightWins,darkWins,draws,meanMoves,lightRate,lightRateLow,lightRateHigh,typicalSeed,upsetSeed,rules,seed',
    "elves,orcs,100,9,90,1,138.44,0.09,0.048073,0.162262,a-1,a-2,standard,'=1",
    "elves,orcs,100,9,90,1,138.44,0.09,0.048073,0.162262,a-1,,privilege=2,'=1",
  ]);
});

test('a sweep’s CSV starts with the swept figure', () => {
  const csv = sweepAsCsv({
    asked: { seed: 's', figure: 'privilege' },
    points: [{ value: 2, odds: edited }],
  });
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

test('the text’s rates add up to 100%', () => {
  const halves = { ...standard, battles: 100_000, lightWins: 8845, darkWins: 91_155, draws: 0 };
  expect(oddsAsText({ rows: [{ standard: halves }] }, TEXTS.en)).toMatch(/ 8\.85% .* 91\.15% /);
});

test('a Russian spreadsheet gets semicolons, decimal commas and a seed that is no date', () => {
  const asked = { seed: '7/2', figure: 'privilege' };
  const russian = { spreadsheet: 'ru' };
  expect(lines(oddsAsCsv({ asked, rows: [{ standard }] }, russian))[1]).toBe(
    'elves;orcs;100;9;90;1;138,44;0,09;0,048073;0,162262;a-1;a-2;standard;"=""7/2"""',
  );
  const points = [{ value: 1.5, odds: standard }];
  expect(lines(sweepAsCsv({ asked, points }, russian))[1]).toMatch(/^1,5;elves;/);
});
