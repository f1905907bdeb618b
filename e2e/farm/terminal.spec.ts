import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/test';

const lines = (...commands) => ({ input: commands.join('\r\n') });
const show = (triptych, file) =>
  JSON.parse(triptych(['farm', 'show', file, '--format', 'json', '--lang', 'ru']).stdout);

test('plays Classic from a pipe, goes on after refusals, saves and loads', ({ triptych }) => {
  const run = triptych(
    ['farm'],
    lines(
      'buy Курица 2',
      'plant WHEAT 4',
      'buy cow',
      'buy chicken 1e9',
      'dance',
      'load missing.farm',
      'next 2',
      'sell egg 3',
      'save "Моя ферма.farm"',
      'buy duck',
      'load Моя ферма.farm',
      'improve meadow',
      'save second.farm',
    ),
  );
  expect(run.status).toBe(0);
  expect(run.stdout).toContain('1. Buy animals');
  for (const cause of [
    'Cow unlocks at level 4.',
    '“1e9” is not a whole number',
    'no command “dance”',
    'no such file',
  ]) {
    expect(run.stderr).toContain(cause);
  }
  expect(show(triptych, 'Моя ферма.farm')).toMatchObject({
    rules: 'classic',
    day: 3,
    money: 819.4,
    land: 20,
    freeLand: 14,
    level: 1,
    animals: { chicken: 2 },
    crops: { wheat: 4 },
    stock: { egg: 5, grain: 24 },
  });
  expect(show(triptych, 'second.farm')).toMatchObject({ money: 569.4, land: 30, freeLand: 24 });
});

test('plays by the numbered menu alone', ({ triptych }) => {
  const run = triptych(
    ['farm', '--lang', 'ru'],
    lines('1', '1', '', '1', '2', '3', '6', '4', '1', '16', 'menu.farm', '19', 'next'),
  );
  expect(run.stdout).toContain('Купить: Утка × 3. Потрачено 255.');
  expect(run.stderr).toContain('Ответ пустой');
  expect(run.stdout).not.toContain('День 3');
  expect(show(triptych, 'menu.farm')).toMatchObject({ day: 2, money: 773.2, animals: { duck: 3 } });
});

test('plays Seasons to the year’s report, the same in either language', ({ triptych, folder }) => {
  const moves = (file) =>
    lines(
      'buy chicken 6',
      'plant wheat 12',
      'build bakery',
      'autosellall 30',
      'advise',
      'shop',
      'goals',
      'help',
      'next 5',
      'par',
      'next 107',
      'ledger books.csv',
      `save ${file}`,
    );
  const args = ['farm', '--rules', 'seasons', '--start', 'highland', '--seed', '42'];
  triptych(args, { ...moves('ru.farm'), language: 'ru' });
  const { stdout } = triptych(args, moves('en.farm'));
  expect(stdout).toMatch(
    /pays back in \d+ days[^]*by now the planner had[^]*Grade: D[^]*Highland pasture +42/,
  );
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  expect(read('ru.farm')).toBe(read('en.farm'));
  expect(read('books.csv')).toContain('1,Purchase,Chicken,6,-300,500');
});

test('the catalogue is JSON in the agreed shape', ({ triptych }) => {
  const { start, animals, crops, improvements } = JSON.parse(
    triptych(['farm', 'catalog', '--format', 'json']).stdout,
  );
  expect([start, animals[0], crops[0], improvements[0]]).toEqual([
    { money: 1000, land: 20 },
    {
      id: 'chicken',
      purchaseCost: 50,
      dailyFoodCost: 1.2,
      product: 'egg',
      productQuantity: 2,
      productPrice: 3,
      landUsage: 1,
      level: 1,
    },
    {
      id: 'wheat',
      purchaseCost: 20,
      dailyWaterCost: 0.6,
      product: 'grain',
      productQuantity: 3,
      productPrice: 1.5,
      landUsage: 1,
      level: 1,
    },
    { id: 'meadow', cost: 250, landIncrease: 10, level: 1 },
  ]);
});

test('a refused file exits with 1, and a wrong call with 2', ({ triptych, folder }) => {
  writeFileSync(join(folder, 'cut.farm'), '{"format": "triptych-farm", "ver');
  const status = (...args) => triptych(['farm', ...args]).status;
  expect([status('cut.farm'), status('show', 'cut.farm')]).toEqual([1, 1]);
  const wrong = [
    ['--rules', 'hard'],
    ['--seed', ''],
    ['--start', 'town'],
    ['cut.farm', '--seed', '1'],
    ['show'],
  ];
  expect(wrong.map((args) => status(...args))).toEqual([2, 2, 2, 2, 2]);
});
