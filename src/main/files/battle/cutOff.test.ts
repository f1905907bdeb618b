import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explain, TEXTS } from '#shared/texts/index';
import { parseJson } from '../json';

const SAVED = readFileSync('samples/v1.battle', 'utf8');
const INDENTED = JSON.stringify(JSON.parse(SAVED), null, 4).replaceAll('\n', '\r\n');

const sentenceFor = (text) => explain(TEXTS.en, parseJson(Buffer.from(text)).refusal);

test.each([
  ['as saved', SAVED],
  ['as an editor lays it out', INDENTED],
])('a log %s and cut off in mid-text is refused, naming the move', (_, text) => {
  const moves = [...text.matchAll(/"actor"/g)];
  expect(moves).toHaveLength(151);
  for (const [before, { index }] of moves.entries()) {
    expect(sentenceFor(text.slice(0, index))).toBe(
      `The file is damaged: the log is cut off at move ${before + 1}.`,
    );
  }
});

test('a log cut off before its moves or after them is plainly damaged', () => {
  for (const end of [SAVED.indexOf('"moves"'), SAVED.length - 5]) {
    expect(sentenceFor(SAVED.slice(0, end))).toContain('it is cut short');
  }
});
