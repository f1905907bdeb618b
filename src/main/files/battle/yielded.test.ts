import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explain, TEXTS } from '#shared/texts/index';
import { fromFileJson, toFileText } from '../format';
import { battleFormat } from './format';
import { logText } from './logText';

const SAMPLE = readFileSync('samples/v2-yielded.battle', 'utf8');
const FOUGHT_OUT = readFileSync('samples/v1-commanded.battle', 'utf8');
const open = (json) => fromFileJson(battleFormat, json);

test('only a yielded log needs version 2, and it is written back as it was', () => {
  for (const [text, version] of [
    [SAMPLE, 2],
    [FOUGHT_OUT, 1],
  ]) {
    expect(JSON.parse(text).version).toBe(version);
    expect(toFileText(battleFormat, open(JSON.parse(text)).value).value).toBe(text);
  }
});

test('its text says who yielded, and counts the winner’s survivors only', () => {
  const text = logText(open(JSON.parse(SAMPLE)).value, 'text', TEXTS.en).value;
  expect(text).toMatch(/The humans yield\.\nThe orcs win\. 1 round, 13 moves, 13 survivors/);
});

test.each([
  ['a watched battle', (json) => delete json.command, 'only a player can yield'],
  ['the enemy’s turn', (json) => json.moves.pop(), 'only a player can yield'],
  ['a win by yielding', (json) => (json.winner = 'light'), 'its moves give “dark”'],
  ['version 1', (json) => (json.version = 1), 'The log is cut off'],
  ['a word', (json) => (json.yielded = 'yes'), '“yielded”'],
])('a yield is refused: %s', (_, edit, cause) => {
  const json = JSON.parse(SAMPLE);
  edit(json);
  expect(explain(TEXTS.en, open(json).refusal)).toContain(cause);
});

test('nobody yields after the end, and version 1 ignores the key as the release did', () => {
  const json = { ...JSON.parse(FOUGHT_OUT), yielded: true };
  expect(open(json).value.yielded).toBeUndefined();
  expect(open({ ...json, version: 2 }).refusal.code).toBe('battle.wrongYield');
});
