import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/test';

const lines = (...typed) => typed.map((line) => `${line}\n`).join('');
const answersOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('the first set raid is won by hand, and its log is kept and replayed', ({
  triptych,
  home,
}) => {
  const round = ['attack 1 a3', 'attack 2 a3'];
  const input = lines('end now', ...round, 'end', ...round);
  const { stdout, stderr, status } = triptych(['raid', '--set', '1'], { input });
  expect(status).toBe(0);
  expect(stderr).toContain('“end now” is not a command.');
  expect(stdout).toContain('Goblin 3: blow 5 → lane A (burns a field)');
  expect(stdout).toContain('Stars: 3 of 3.');

  const [file, text] = readdirSync(join(home, 'logs'))
    .sort()
    .map((name) => join(home, 'logs', name));
  expect(triptych(['raid', file]).stdout).toBe(readFileSync(text, 'utf8'));
  writeFileSync(file, readFileSync(file, 'utf8').replace('attack 2 a3', 'attack 2 c4'));
  expect(triptych(['raid', file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Step 3, “attack 2 c4”'),
  });
});

test('a program gets a line for a line, and a refused one changes nothing', ({ triptych }) => {
  const play = (args, ...typed) =>
    answersOf(triptych(['raid', ...args, '--format', 'json'], { input: lines(...typed) }));
  const [start, begun, refused, advised, saved] = play(
    ['--seed', '7'],
    'end',
    'attack 9 a3',
    'advise',
    'save a.outpost',
  );
  expect([start.moves, start.outcome]).toEqual([['end'], null]);
  expect(refused).toEqual({
    ...begun,
    refusal: expect.objectContaining({ code: 'outpost.noDefender' }),
  });
  expect(saved).toEqual(begun);

  const resumed = play(['a.outpost'], ...advised.advice, 'auto');
  expect(resumed[0]).toEqual(begun);
  expect(resumed.map(({ refusal }) => refusal).filter(Boolean)).toEqual([]);
  expect(resumed.at(-1)).toMatchObject({ outcome: 'won', moves: [] });
});

test('a party comes from a roster', ({ triptych }) => {
  triptych(['heroes', '--seed', '1', '--count', '6', '--class', 'monk', '--out', 'monks.heroes']);
  const [{ state }] = answersOf(
    triptych(['raid', '--party', 'monks.heroes', '--enemy', 'lich', '--format', 'json']),
  );
  const kinds = state.units.map(({ kind }) => kind);
  expect([kinds.filter((kind) => kind === 'monk').length, kinds.includes('lich')]).toEqual([
    4,
    true,
  ]);
  expect(triptych(['raid', '--threat', '31']).status).toBe(2);
  expect(triptych(['raid', '--set', '1', '--seed', '1']).status).toBe(2);
});
