import { expect, test } from 'vitest';
import { answersOf, PROBES } from './probes.testing';

test.each(Object.keys(PROBES))('released seeds give the same %s', (name) => {
  const { today, released } = answersOf(name);
  expect(today).toEqual(released);
});
