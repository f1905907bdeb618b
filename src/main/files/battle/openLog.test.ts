import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { explain, TEXTS } from '#shared/texts/index';
import { openLog } from './openLog';

const SAVED = readFileSync('samples/v1.battle', 'utf8');
const INDENTED = JSON.stringify(JSON.parse(SAVED), null, 4).replaceAll('\n', '\r\n');

const folder = mkdtempSync(join(tmpdir(), 'triptych-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function sentenceFor(text) {
  writeFileSync(join(folder, 'a.battle'), text);
  return explain(TEXTS.en, (await openLog(join(folder, 'a.battle'))).refusal);
}

test.each([
  ['as saved', SAVED],
  ['as an editor lays it out', INDENTED],
])('a log %s and cut off in mid-text is refused, naming the move', async (_, text) => {
  const moves = [...text.matchAll(/"actor"/g)];
  expect(moves).toHaveLength(151);
  for (const [before, { index }] of moves.entries()) {
    expect(await sentenceFor(text.slice(0, index))).toBe(
      `a.battle: The file is damaged: the log is cut off at move ${before + 1}.`,
    );
  }
});

test('a log cut off before its moves or after them is plainly damaged', async () => {
  for (const end of [SAVED.indexOf('"moves"'), SAVED.length - 5]) {
    expect(await sentenceFor(SAVED.slice(0, end))).toContain('it is cut short');
  }
});

test('a log is named as cut off at whichever character of a move it stops', async () => {
  const start = SAVED.indexOf('{"round"', SAVED.indexOf('"actor"'));
  for (let end = start; end < SAVED.indexOf('}', start); end++) {
    expect(await sentenceFor(SAVED.slice(0, end))).toContain('cut off at move 2.');
  }
});
