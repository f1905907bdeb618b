import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../support/paths';
import { expect, test } from '../support/test';
import { SPECIFICATION_DICE } from './support';

const asJson = (triptych, ...flags) =>
  JSON.parse(triptych(['heroes', '--format', 'json', ...flags]).stdout);
const scoresOf = (hero) => Object.values(hero.abilities).map(({ score }) => score);

test('--dice gives the specification’s hero, with or without quotes', ({ triptych }) => {
  const quoted = asJson(triptych, '--dice', SPECIFICATION_DICE);
  expect(quoted).toMatchObject({
    format: 'triptych-heroes',
    version: 1,
    heroes: [
      { hitpoints: 6, abilities: { strength: { dice: [5, 3, 1, 6], score: 14, modifier: 2 } } },
    ],
  });
  expect(scoresOf(quoted.heroes[0])).toEqual([14, 11, 3, 14, 12, 18]);
  expect(asJson(triptych, '--dice', ...SPECIFICATION_DICE.split(/[ ,]/))).toEqual(quoted);
});

test('a race and a class are taken by id or by name, and leave the scores in order', ({
  triptych,
}) => {
  const byId = asJson(triptych, '--seed', '42', '--race', 'hill-dwarf', '--class', 'druid');
  expect([byId.seed, scoresOf(byId.heroes[0]), byId.heroes[0].hitpoints]).toEqual([
    '42',
    [10, 15, 16, 9, 15, 13],
    12,
  ]);
  expect(
    asJson(triptych, '--seed', '42', '--race', ' Hill Dwarf', '--class', 'ДРУИД', '--lang', 'ru'),
  ).toEqual(byId);
  expect(asJson(triptych, '--race', 'драконорожденный').heroes[0].race).toBe('dragonborn');
});

test('a fresh seed is shown, and each hero’s own seed repeats that hero', ({ triptych }) => {
  const { stdout, stderr } = triptych([
    'heroes',
    '--count',
    '3',
    '--method',
    '3d6',
    '--format',
    'json',
  ]);
  const { seed, heroes } = JSON.parse(stdout);
  expect(stderr).toBe(`Seed: ${seed}\n`);
  expect(heroes[2].abilities.wisdom.dice).toHaveLength(3);
  expect(asJson(triptych, '--seed', heroes[2].seed, '--method', '3d6').heroes).toEqual([heroes[2]]);
});

test('--out writes what would have been printed, or says why it cannot', ({ triptych, folder }) => {
  const command = ['heroes', '--seed', '42', '--count', '150', '--format', 'markdown'];
  expect(triptych([...command, '--out', 'a.md'])).toMatchObject({
    status: 0,
    stdout: '',
    stderr: 'Saved to a.md\n',
  });
  expect(readFileSync(join(folder, 'a.md'), 'utf8')).toBe(triptych(command).stdout);
  expect(triptych([...command, '--out', 'gone/a.md'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('folder does not exist'),
  });
});

test('the extension of --out decides the format, and a roster is not written over by accident', ({
  triptych,
  folder,
}) => {
  const make = (...flags) => triptych(['heroes', '--seed', '42', '--out', 'x.heroes', ...flags]);
  const saved = () => JSON.parse(readFileSync(join(folder, 'x.heroes'), 'utf8'));
  expect(make('--count', '2,001').stderr).toContain('a roster holds up to 2,000');
  expect(make('--format', 'csv').status).toBe(1);
  expect(saved().heroes).toHaveLength(2001);
  expect(make().stderr).toContain('backups');
  expect(saved().heroes).toHaveLength(1);
});

test('a wrong call exits with 2 and names the cause', ({ triptych }) => {
  for (const [flags, cause] of [
    [['--dice', SPECIFICATION_DICE.replace('1,6 3', '1 6,3')], 'groups are not fours'],
    [['--out', 'x.docx'], '.docx'],
    [['--dice', SPECIFICATION_DICE, '--count', '2'], 'cannot go with --count'],
    [['--dice', SPECIFICATION_DICE, '--seed', '1'], 'cannot go with --seed'],
    [['--dice', SPECIFICATION_DICE, '--method', '3d6'], 'cannot go with --method'],
    [['--race', 'orc'], '“orc” is not one of: dwarf'],
    [['--class', 'constructor'], 'is not one of: barbarian'],
    [['--count', '100001'], 'from 1 to 100,000'],
    [['--seed', ''], 'The seed is empty'],
  ]) {
    expect(triptych(['heroes', ...flags])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
});

test('a reader that stops early ends the command quietly', async () => {
  const command = spawn(process.execPath, [CLI, 'heroes', '--seed', '1', '--count', '100000']);
  const complaints = command.stderr.toArray();
  await once(command.stdout, 'data');
  command.stdout.destroy();
  expect(await once(command, 'close')).toEqual([0, null]);
  expect(await complaints).toEqual([]);
});

test('a party keeps to the house rules and its spread', ({ triptych }) => {
  const rules = ['--min-total', '80', '--at-least', '2x15', '--seed', '1', '--format', 'json'];
  const { heroes } = JSON.parse(
    triptych(['heroes', '--party', '5', '--spread', '2', ...rules]).stdout,
  );
  const scoreOf = ({ dice }) => dice.reduce((a, b) => a + b) - Math.min(...dice);
  const scores = heroes.map(({ abilities }) => Object.values(abilities).map(scoreOf));
  const totals = scores.map((six) => six.reduce((a, b) => a + b));
  expect(new Set(heroes.map((hero) => hero.class)).size).toBe(5);
  expect(Math.min(...totals)).toBeGreaterThanOrEqual(Math.max(80, Math.max(...totals) - 2));
  for (const six of scores) expect(six.filter((score) => score >= 15).length).toBeGreaterThan(1);

  for (const [flags, cause] of [
    [['--min-total', '96', '--count', '5000'], 'at most 245'],
    [['--party', '3', '--class', 'bard'], '--class'],
  ]) {
    const refused = triptych(['heroes', ...flags]);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
});
