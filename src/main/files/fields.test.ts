import { expect, test } from 'vitest';
import * as z from 'zod';
import { checkFields, listOf, mapOf } from './fields';

const detailsOf = (schema, found) =>
  checkFields(z.object({ schema }), { schema: found }).refusal?.details;

test('too long a list is refused by its length, with no item looked at', () => {
  let looks = 0;
  const item = z.unknown().refine(() => ++looks);
  expect(detailsOf(listOf(item, 2), [0, 0, 0]).fault).toEqual({
    kind: 'above',
    limit: 2,
    of: 'length',
  });
  expect(looks).toBe(0);
});

test('a list is read no further than its first wrong item, which is named', () => {
  let looks = 0;
  const item = z.object({ n: z.number().refine((n) => ++looks && n > 0) });
  const list = [{ n: 1 }, { n: 0 }, { n: 0 }];
  expect(detailsOf(listOf(item, 9), list)).toMatchObject({ field: 'schema[1].n', found: '0' });
  expect(looks).toBe(2);
});

test('what is not a list, or not there, is named as such', () => {
  expect(detailsOf(listOf(z.int(), 2), 'x').fault).toEqual({ kind: 'type', expected: 'list' });
  expect(detailsOf(listOf(z.int(), 2), undefined).fault).toEqual({ kind: 'missing' });
});

test('a record is bounded by its number of keys', () => {
  const counts = mapOf(z.string(), z.int(), 2);
  expect(detailsOf(counts, { a: 1, b: 2 })).toBeUndefined();
  expect(detailsOf(counts, { a: 1, b: 2, c: 3 }).fault).toMatchObject({ kind: 'above', limit: 2 });
});
