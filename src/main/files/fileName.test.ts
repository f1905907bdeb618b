import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeFileName } from './fileName';

test.each([
  ['Ёжик Źdźbło', 'Ёжик Źdźbło'],
  ['../../etc/passwd', '_etc_passwd'],
  ['Е\u0308жик', 'Ёжик'],
  ['NUL', '_NUL'],
  ['-rf', '_-rf'],
  ['  ', '_'],
])('%j becomes %j', (text, name) => {
  expect(safeFileName(text)).toBe(name);
});

test('any text gives a short name with no separator in it', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (text) => {
      expect(safeFileName(text)).toMatch(/^[^\\/:*?"<>|.\p{Cc}]+$/u);
      expect(Buffer.byteLength(safeFileName(text))).toBeLessThan(200);
    }),
  );
});
