import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS, TERMINAL_FLAGS, wantsTerminal } from './invocation';

test.each([
  [['battle']],
  [['--lang', 'ru', 'farm']],
  [['--help']],
  [['fram']],
  [['--lang', 'de']],
  [['--lang=de']],
  [['--lang']],
])('%j is for the terminal', (args) => expect(wantsTerminal(args)).toBe(true));

test.each([
  [[]],
  [['--lang', 'ru']],
  [['--no-sandbox', 'My.farm']],
  [['file:///a/b']],
  [['LICENSE']],
])('%j opens the window', (args) => expect(wantsTerminal(args)).toBe(false));

test('the .deb’s launcher, which decides before the app runs, knows the same words', () => {
  const launcher = readFileSync('resources/linux/triptych', 'utf8');
  const cases = launcher.match(/\S.*(?=\) terminal=yes)/g);
  expect(cases.flatMap((words) => words.split(' | '))).toEqual([...COMMANDS, ...TERMINAL_FLAGS]);
});
