import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explain, TEXTS } from '#shared/texts/index';
import { MAX_FILE_BYTES } from './disk';
import { useScratchFolder } from './folder.testing';
import { openFile, toFileText } from './format';
import { toJson } from './json';
import { tallyFormat } from './tally.testing';

const at = useScratchFolder();
const TALLY = { count: 3, note: 'Ёжик 🦔' };
const TEXT = JSON.stringify({ format: 'triptych-farm', version: 1, ...TALLY }, null, 2);

function open(content, name = 'a.farm') {
  writeFileSync(at(name), content);
  return openFile(tallyFormat, at(name));
}

test('a save is readable JSON that starts with its format and version', () => {
  expect(toFileText(tallyFormat, TALLY).value).toBe(`${TEXT}\n`);
});

test.each([
  ['a byte order mark', `\ufeff${TEXT}`],
  ['two byte order marks', `\ufeff\ufeff${TEXT}`],
  ['UTF-16 LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 LE without a mark', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 BE without a mark', Buffer.from(TEXT, 'utf16le').swap16()],
  ['CRLF and blank lines', `\r\n${TEXT.replaceAll('\n', '\r\n')}\r\n\r\n`],
  [
    'other key order, and tabs',
    JSON.stringify({ ...TALLY, version: 1, format: 'triptych-farm' }, null, '\t'),
  ],
])('a file re-saved with %s opens the same, under any name', async (_, content) => {
  expect(await open(content, 'A.JSON')).toEqual({ ok: true, value: TALLY });
});

test.each([
  ['', 'The file is damaged: it is empty.'],
  [Buffer.alloc(512), 'The file is damaged: it holds nothing but zero bytes.'],
  [TEXT.slice(0, 40), 'The file is damaged: it is cut short or is not valid JSON.'],
  [`\r\n${TEXT.replace('3,', '3,,')}`, 'it stops being valid JSON on line 5.'],
  [TEXT.replace('\n}', ',\n}'), 'it stops being valid JSON on line 6.'],
  [`// my farm\n${TEXT}`, 'it stops being valid JSON on line 1.'],
  ['// my settings\n{}', 'it stops being valid JSON on line 1.'],
  [Buffer.from('{"note":"\xc5\xe6"}', 'latin1'), 'unknown encoding. Save it as UTF-8.'],
  ['Dear diary', 'This is not a Triptych farm, battle log, roster or outpost.'],
  ['null', 'This is not a Triptych farm, battle log, roster or outpost.'],
  ['{"format":"triptych-battle"}', 'This is a battle log, not a farm.'],
  ['{"format":"triptych-farm","version":999}', 'Made by a newer version'],
  ['{"format":"triptych-farm","version":2}', 'Made by a newer version'],
  ['{"format":"triptych-farm"}', 'The field “version” is missing.'],
  ['{"format":"triptych-farm","version":0}', 'The field “version” must be at least 1'],
  [TEXT.replace('3', 'null'), 'The field “count” must be a number, but holds null.'],
  [TEXT.replace('3', '"NaN"'), 'The field “count” must be a number, but holds "NaN".'],
  [TEXT.replace('3', '1e999'), 'The field “count” must be a number, but holds Infinity.'],
  [TEXT.replace('3', '1.5'), 'The field “count” must be a whole number, but holds 1.5.'],
  [TEXT.replace('3', '-1'), 'The field “count” must be at least 0, but holds -1.'],
])('refusal %# names the file and the cause', async (content, sentence) => {
  const { refusal } = await open(content);
  expect(explain(TEXTS.en, refusal)).toMatch(/^a\.farm: /);
  expect(explain(TEXTS.en, refusal)).toContain(sentence);
  expect(explain(TEXTS.ru, refusal)).toMatch(/^a\.farm: [А-Я]/);
});

test.each([
  ['file.tooLarge', { count: 1, note: 'я'.repeat(MAX_FILE_BYTES / 2) }],
  ['file.badField', { count: Number.NaN }],
])('a save that would be refused as %s is never made', (code, value) => {
  expect(toFileText(tallyFormat, value).refusal.code).toBe(code);
});

test('our layout of JSON means what the plain one means', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), (value) => {
      expect(JSON.parse(toJson(value))).toEqual(JSON.parse(JSON.stringify(value)));
    }),
  );
});
