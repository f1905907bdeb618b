import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/paths';
import { expect, test } from '../support/test';

const SAMPLE = join(ROOT, 'samples', 'v1.battle');
const read = (path) => readFileSync(path, 'utf8');

test('a seed gives the same battle in either language, with its races drawn or picked', ({
  triptych,
}) => {
  const flags = ['battle', '--seed', '42', '--format', 'json'];
  expect(triptych(flags).stdout).toBe(read(SAMPLE));
  expect(triptych([...flags, '--lang', 'ru', '--light', 'humans', '--dark', 'orcs']).stdout).toBe(
    read(SAMPLE),
  );
});

test('without --out both logs go to the log folder, and the fresh seed is shown', ({
  triptych,
  home,
}) => {
  const { stdout, stderr, status } = triptych(['battle']);
  const [replay, text] = readdirSync(join(home, 'logs'))
    .sort()
    .map((name) => join(home, 'logs', name));
  expect(status).toBe(0);
  expect(stderr).toBe(
    `Seed: ${JSON.parse(read(replay)).seed}\nSaved to ${text}\nSaved to ${replay}\n`,
  );
  expect(read(text)).toBe(stdout);
  expect(triptych(['replay', replay]).stdout).toBe(stdout);
});

test('--out gets what is printed, or says why not', ({ triptych, folder, home }) => {
  const { stdout } = triptych(['battle', '--out', 'Бой.csv']);
  expect(read(join(folder, 'Бой.csv'))).toBe(stdout);
  expect(stdout).toMatch(/^\ufeffmove,round/);
  expect(existsSync(join(home, 'logs'))).toBe(false);
  expect(triptych(['battle', '--out', 'gone/log.txt'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('its folder does not exist'),
  });
});

test('--out writes a replay by its extension, and destroys no save', ({
  triptych,
  folder,
  home,
}) => {
  const to = (name, ...more) => triptych(['battle', '--seed', '42', '--out', name, ...more]).status;
  expect([to('x.battle'), to('x.battle'), to('x.pdf')]).toEqual([0, 0, 2]);
  expect(read(join(folder, 'x.battle'))).toBe(read(SAMPLE));
  expect(readdirSync(join(home, 'backups'), { recursive: true }).join()).toContain('.battle');

  const farm = read(join(ROOT, 'samples', 'v1.farm'));
  writeFileSync(join(folder, 'my.json'), farm);
  expect([to('my.json'), read(join(folder, 'my.json'))]).toEqual([1, farm]);
  expect([to('my.json', '--force'), read(join(folder, 'my.json'))]).toEqual([0, read(SAMPLE)]);
});

test('replay refuses a cut-off log, and five million items under a small heap', ({
  triptych,
  folder,
}) => {
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  const swollen = (key) =>
    JSON.stringify({ ...JSON.parse(read(SAMPLE)), [key]: Array(5e6).fill(0) });
  for (const [text, cause] of [
    [read(SAMPLE).slice(0, 5000), 'cut off at move'],
    [swollen('units'), '“units”'],
    [swollen('moves'), '“moves”'],
  ]) {
    writeFileSync(join(folder, 'a.battle'), text);
    expect(triptych(['replay', 'a.battle'], { env })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  }
});

test('replay refuses an edited log, naming the move', ({ triptych, folder }) => {
  writeFileSync(join(folder, 'a.battle'), read(SAMPLE).replace('"damage":2,', '"damage":3,'));
  expect(triptych(['replay', 'a.battle', '--lang', 'ru'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'a.battle: Ход 4 неверен: в поле «damage» записано 3, а по правилам выходит 2.\n',
  });
});

test('the odds are the same on any number of threads', ({ triptych }) => {
  for (const battles of [3, 6000]) {
    const [one, two] = ['1', '2'].map((workers) =>
      JSON.parse(
        triptych([
          'odds',
          `--battles=${battles.toLocaleString('en')}`,
          '--seed=s',
          '--format=json',
          `--workers=${workers}`,
        ]).stdout,
      ),
    );
    expect(two).toEqual(one);
    expect(one.matchups.map((m) => m.lightWins + m.darkWins + m.draws)).toEqual(
      Array(4).fill(battles),
    );
  }
});

test('a wrong call exits with 2 and names its cause', ({ triptych }) => {
  for (const [args, cause] of [
    [['battle', '--seed', ''], 'The seed is empty'],
    [['battle', '--seed', 'x'.repeat(65)], 'the limit is 64'],
    [['battle', '--light', 'orcs'], 'elves, humans'],
    [['odds', '--battles', '10000001'], 'from 1 to 10,000,000'],
    [['odds', '--workers', '0'], 'from 1 to 64'],
  ]) {
    expect(triptych(args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
});

test('a side is commanded by numbers, and by program, and its log is kept', ({
  triptych,
  home,
}) => {
  const flags = ['command', '--seed', '2', '--light', 'humans', '--dark', 'undead'];
  const typed = triptych(flags, { input: `advise\n99\n${'all 1\n'.repeat(60)}` });
  expect(typed.stdout).toMatch(/\d\) Strike zombie/);
  expect(typed.stderr).toContain('“99” is not a move');
  expect(typed.stdout).toMatch(/The (humans|undead) win\.\n$/);
  const [log] = readdirSync(join(home, 'logs')).filter((name) => name.endsWith('.battle'));
  expect(triptych(['replay', join(home, 'logs', log)]).status).toBe(0);

  const { stdout } = triptych([...flags, '--format', 'json'], { input: 'advise\nbow\nfinish\n' });
  const [first, advised, refused, last] = stdout.trim().split('\n').map(JSON.parse);
  expect(first.moves).toContain(advised.advice[0]);
  expect(refused).toMatchObject({ refusal: { code: 'battle.unknownOrder' }, state: first.state });
  expect(last).toMatchObject({ outcome: 'lost', score: 0, moves: [] });
});

test('a script of orders plays the same after an editor has saved it', ({ triptych }) => {
  const played = (input) => triptych(['command', '--seed', '2'], { input }).stdout;
  expect(played('\ufeff1 \r\n\r\n  \r\nadvise\r\n\r\n')).toBe(played('1\nadvise'));
});

test('the lab’s what-if and sweep agree, and a wrong figure is named', ({ triptych }) => {
  const flags = ['--battles', '300', '--seed', '1', '--format', 'json'];
  const json = (...words) => JSON.parse(triptych([...words, ...flags]).stdout);
  const [standard, edited] = json('odds', '--set', 'orcs.warrior.club=15').matchups;
  expect(edited.rules).toEqual({ 'orcs.warrior.club': 15 });
  expect(edited.lightWins).toBeGreaterThan(standard.lightWins);

  const { points, fairest } = json('sweep', 'orcs.warrior.club', '15', '20', '--light', 'elves');
  expect(points.at(0).lightWins).toBe(edited.lightWins);
  expect(points.at(-1).lightWins).toBe(standard.lightWins);
  expect(fairest).toBeCloseTo(17, 0);

  for (const [words, cause] of [
    [['battle', '--set', 'orcs.warior.club=3'], 'orcs.warrior.club'],
    [['odds', '--set', 'elves.archer.count=50'], '55'],
    [['sweep', 'privilege', '1', '2', '--light', 'elves'], '--dark'],
  ]) {
    expect(triptych(words)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
});
