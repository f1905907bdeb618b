import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_SQUAD } from '#shared/battle/figures';
import { Random } from '../random';
import { bitsOf, Group } from './group';

describe.each([8, 9, MAX_SQUAD])('in a squad of %i', (size) => {
  const units = Array.from({ length: size }, (_, index) => bitsOf(index));
  const someUnits = fc.oneof(
    fc.subarray(units.slice(0, 9)),
    fc.subarray(units.slice(29, 33)),
    fc.subarray(units),
  );

  function holding(members) {
    const group = new Group(units);
    for (const unit of members) group.add(unit);
    return group;
  }

  test('a group is a set', () => {
    fc.assert(
      fc.property(someUnits, someUnits, (a, b) => {
        expect(holding(a).isEmpty).toBe(a.length === 0);
        expect(holding(b).set(holding(a)).members()).toEqual(a);
        expect(holding(a).keepOnly(holding(b)).members()).toEqual(a.filter((u) => b.includes(u)));
        expect(holding(a).remove(holding(b)).members()).toEqual(a.filter((u) => !b.includes(u)));
      }),
    );
  });

  test('drawing from a group is picking from its members', () => {
    fc.assert(
      fc.property(someUnits, fc.string(), (members, seed) => {
        fc.pre(members.length > 0);
        expect(holding(members).draw(new Random(seed))).toBe(new Random(seed).pick(members));
      }),
      { numRuns: 300 },
    );
  });
});
