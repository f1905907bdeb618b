import { expect, test } from '../support/test';

const lines = (...typed) => typed.map((line) => `${line}\n`).join('');

test('a person sows, is refused, and hears from the scouts', ({ triptych }) => {
  const input = lines('sow a1 flax', 'sow a3 flax', 'shop', 'next');
  const { stdout, stderr, status } = triptych(['outpost', '--seed', '7'], { input });
  expect(status).toBe(0);
  expect(stderr).toContain('That field has not been cleared.');
  expect(stdout).toMatch(/Sown in A1: flax\..*build barracks.*The scouts are back\..*Day 2 of 48/s);
});

test('a script of moves plays the same after an editor has saved it', ({ triptych }) => {
  const played = (input) => triptych(['outpost', '--seed', '7'], { input }).stdout;
  expect(played('\ufeffsow a1 flax \r\n\r\n  \r\nnext\r\n\r\n')).toBe(played('sow a1 flax\nnext'));
});

test('a program follows advice, and a save in a raid goes on from the same place', ({
  triptych,
}) => {
  const play = (args, ...typed) => {
    const { stdout } = triptych(['outpost', ...args, '--format', 'json'], {
      input: lines(...typed),
    });
    return stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  };
  const [start, { advice }] = play(['--seed', 'secret'], 'advise');
  expect(JSON.stringify(start)).not.toContain('secret');
  const answers = play(['--seed', 'secret'], ...advice, 'next', 'next', 'end', 'save a.outpost');
  expect(answers.filter(({ refusal }) => refusal)).toEqual([]);
  expect(answers.at(-1).state.raid.round).toBe(1);
  expect(play(['a.outpost'])).toEqual([answers.at(-1)]);
});
