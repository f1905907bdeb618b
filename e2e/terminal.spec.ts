import { spawnSync } from 'node:child_process';
import { CLI, electronArguments, electronProgram, environmentFor } from './support/paths';
import { expect, test } from './support/test';

const NO_DISPLAY = { DISPLAY: '', WAYLAND_DISPLAY: '' };

test('a wrong call exits with 2 and a sentence, in the player’s language', ({ triptych }) => {
  for (const [args, english] of [
    [['fram'], 'There is no command or file “fram”. Did you mean farm?'],
    [['battle', '--seeed', '1'], 'There is no flag --seeed. Did you mean --seed?'],
    [['battle', '--seed'], 'The flag --seed needs a value.'],
    [['battle', '--seed', ''], '--seed: The seed is empty.'],
    [['battle', '--format', 'xml'], '--format: “xml” is not one of: text, json, csv.'],
    [['battle', 'now'], 'There are too many arguments.'],
    [['replay'], 'The argument FILE is missing.'],
    [['--lang', 'de'], '--lang: “de” is not one of: en, ru.'],
  ]) {
    expect(triptych(args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(english),
    });
    expect(triptych(args, { language: 'ru' }).stderr).toMatch(/^[^\n]*[а-я]{3}[^\n]*\n$/);
  }
});

test('--lang outranks the system, before the command or after it', ({ triptych }) => {
  const russian = triptych(['heroes', '--seed', '1'], { language: 'ru' }).stdout;
  expect(russian).toContain('Сила');
  expect(triptych(['--lang', 'ru', 'heroes', '--seed', '1']).stdout).toBe(russian);
  expect(triptych(['heroes', '--seed', '1', '--lang=ru']).stdout).toBe(russian);
});

test('a seed with a space at its end is another seed, and the player is told', ({ triptych }) => {
  const [plain, padded] = ['7', '7 '].map((seed) => triptych(['heroes', '--seed', seed]));
  expect(padded.stdout).not.toBe(plain.stdout);
  expect([plain.stderr, padded.stderr]).toEqual(['', expect.stringContaining('same game as “7”')]);
});

test('a closed pipe ends the command quietly', { tag: '@linux' }, ({ home }) => {
  const script = 'set -o pipefail; "$0" "$1" heroes --seed 1 --count 20000 | head -n 1';
  const piped = spawnSync('bash', ['-c', script, process.execPath, CLI], {
    env: environmentFor(home, 'en'),
    encoding: 'utf8',
  });
  expect(piped).toMatchObject({ status: 0, stderr: '' });
});

test('with no display and piped input, one battle plays', { tag: '@linux' }, ({ triptych }) => {
  const { status, stdout, stderr } = triptych([], { env: NO_DISPLAY });
  expect(stderr.split('\n')[0]).toBe('There is no display, so Triptych plays in the terminal.');
  expect([status, stdout]).toEqual([0, expect.stringContaining('Round 1')]);
  expect(stdout).not.toContain('\u001b[');
});

test('with no display, a terminal gets a menu of the games', { tag: '@linux' }, ({ home }) => {
  // `script` gives the command a terminal of its own.
  const { status, stdout } = spawnSync(
    'script',
    ['-qec', `"${process.execPath}" "${CLI}"`, '/dev/null'],
    {
      env: { ...environmentFor(home, 'en'), ...NO_DISPLAY },
      input: 'chess\n3\n2\nnext\nquit\n0\n',
      encoding: 'utf8',
      timeout: 60_000,
    },
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /1\. Battle.*2\. Farm.*3\. Heroes.*“chess” is not one of.*Strength.*Day 2/s,
  );
});

test(
  'Electron itself plays a subcommand without a window',
  { tag: '@linux' },
  ({ triptych, home }) => {
    const args = ['heroes', '--seed', '42', '--format', 'json'];
    const played = spawnSync(
      electronProgram(),
      ['--ozone-platform=headless', ...electronArguments(args)],
      {
        env: { ...environmentFor(home, 'en'), ...NO_DISPLAY },
        encoding: 'utf8',
        timeout: 60_000,
      },
    );
    expect(played).toMatchObject({ status: 0, stdout: triptych(args).stdout });
  },
);
