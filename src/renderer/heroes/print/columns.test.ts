import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillColumns, heightOf, paragraphsOf } from './columns';

const passage = fc.record({ height: fc.integer({ min: 1, max: 60 }) });
const section = fc
  .array(passage, { minLength: 1 })
  .map((passages) => [{ height: 10, leads: true }, ...passages]);

test('every piece is placed, in order, with no column overfull or ending in a heading', () => {
  fc.assert(
    fc.property(fc.array(section), fc.nat(100), (sections, short) => {
      const columns = fillColumns(sections.flat(), [short, short], 100);
      expect(columns.flat()).toEqual(sections.flat());
      columns.forEach((column, index) => {
        expect(heightOf(column)).toBeLessThanOrEqual(index < 2 ? short : 100);
        expect(column.at(-1)?.leads).toBeUndefined();
      });
    }),
  );
});

test('a column is filled to the brim before the next is begun', () => {
  const pieces = [60, 40, 1].map((height) => ({ height }));
  expect(fillColumns(pieces, [], 100).map(heightOf)).toEqual([100, 1]);
});

test('a long text is broken between words, or else anywhere, and loses nothing', () => {
  const text = `one\r\n\ntwo\n${'word '.repeat(400)}${'Ш'.repeat(1500)}`;
  const paragraphs = paragraphsOf(text);
  expect(paragraphs.slice(0, 2)).toEqual(['one', 'two']);
  expect(paragraphs[2]).toMatch(/ word$/);
  expect(Math.max(...paragraphs.map(({ length }) => length))).toBeLessThanOrEqual(701);
  expect(paragraphs.join('').replaceAll(' ', '')).toBe(text.replace(/\s/g, ''));
});
