import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, samplePath } from '../files/farms';
import { expect, test } from '../support/test';

const lines = (...commands) => ({ input: commands.join('\r\n') });
const show = (triptych, file) =>
  JSON.parse(triptych(['farm', 'show', file, '--format', 'json', '--lang', 'ru']).stdout);

test('plays Classic from a pipe, goes on after refusals, saves and loads', ({ triptych }) => {
  const run = triptych(
    ['farm'],
    lines(
      'купить 2 курицы',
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
      'next 107',
      'ledger books.csv',
      `save ${file}`,
    );
  const args = ['farm', '--rules', 'seasons', '--start', 'highland', '--seed', '42'];
  triptych(args, { ...moves('ru.farm'), language: 'ru' });
  const { stdout } = triptych(args, moves('en.farm'));
  expect(stdout).toMatch(/pays back in \d+ days[^]*Grade: D[^]*Highland pasture +42/);
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  expect(read('ru.farm')).toBe(read('en.farm'));
  expect(read('books.csv')).toContain('1,Purchase,Chicken,6,-300,500');
});

test('save and ledger destroy no save unless forced, and --strict stops at a refusal', ({
  triptych,
  folder,
  home,
}) => {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const roster = '{"format": "triptych-heroes", "version": 1, "heroes": []}';
  writeFileSync(join(folder, 'my.heroes'), roster);

  const run = triptych(
    ['farm'],
    lines('save my.farm', 'ledger my.farm', 'save my.heroes', 'next 1,000', 'save my.farm'),
  );
  expect(run.status).toBe(0);
  expect(run.stderr.match(/would destroy.*triptych farm --force/g)).toHaveLength(2);
  expect([read('my.heroes'), JSON.parse(read('my.farm')).day]).toEqual([roster, 1001]);
  expect(readdirSync(join(home, 'backups', 'farm'))).toHaveLength(1);

  const strict = triptych(
    ['farm', 'my.farm', '--strict'],
    lines('next', 'save my.heroes', 'save late.farm'),
  );
  expect([strict.status, existsSync(join(folder, 'late.farm'))]).toEqual([1, false]);
  expect(strict.stderr).toContain('would destroy');

  expect(triptych(['farm', 'my.farm', '--strict', '--force'], lines('save my.heroes')).status).toBe(
    0,
  );
  expect(read('my.heroes')).toBe(read('my.farm'));
});

test('a list of five million items is refused within a heap of 256 MB', ({ triptych, folder }) => {
  const milestones = Array(5_000_000).fill(0);
  writeFileSync(
    join(folder, 'huge.farm'),
    JSON.stringify({ ...readJson(samplePath('farm')), milestones }),
  );
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  const run = triptych(['farm', 'show', 'huge.farm'], { env });
  expect([run.status, run.stderr]).toEqual([1, expect.stringContaining('“milestones”')]);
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
