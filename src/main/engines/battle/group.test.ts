import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_SQUAD } from '#shared/battle/figures';
import { Random } from '../random';
import { bitsOf, Group } from './group';

const units = Array.from({ length: MAX_SQUAD }, (_, index) => bitsOf(index));
const someUnits = fc.oneof(
  fc.subarray(units.slice(0, 9)),
  fc.subarray(units.slice(29, 33)),
  fc.subarray(units),
);

function groupOf(members) {
  const group = new Group(units);
  for (const unit of members) group.add(unit);
  return group;
}

test('a group is a set of up to a whole squad', () => {
  fc.assert(
    fc.property(someUnits, someUnits, (a, b) => {
      expect(groupOf(a).isEmpty).toBe(a.length === 0);
      expect(groupOf(b).set(groupOf(a)).members()).toEqual(a);
      expect(groupOf(a).keepOnly(groupOf(b)).members()).toEqual(a.filter((u) => b.includes(u)));
      expect(groupOf(a).remove(groupOf(b)).members()).toEqual(a.filter((u) => !b.includes(u)));
    }),
  );
});

test('drawing from a group is picking from its members, whatever its size', () => {
  fc.assert(
    fc.property(someUnits, fc.string(), (members, seed) => {
      fc.pre(members.length > 0);
      expect(groupOf(members).draw(new Random(seed))).toBe(new Random(seed).pick(members));
    }),
    { numRuns: 500 },
  );
});
