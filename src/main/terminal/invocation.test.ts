import { expect, test } from 'vitest';
import { wantsTerminal } from './invocation';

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
