import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merged, overlap } from './patches';

const patch = fc
  .tuple(fc.nat(200), fc.nat(200), fc.nat(60), fc.nat(60))
  .map(([left, top, across, down]) => ({
    left,
    top,
    right: left + across + 1,
    bottom: top + down + 1,
  }));

const holds = (outer, inner) =>
  outer.left <= inner.left &&
  outer.top <= inner.top &&
  outer.right >= inner.right &&
  outer.bottom >= inner.bottom;

test('merged patches cover every given one, and no pixel twice', () => {
  fc.assert(
    fc.property(fc.array(patch, { maxLength: 20 }), (given) => {
      const apart = merged(given);
      expect(given.filter((inner) => !apart.some((outer) => holds(outer, inner)))).toEqual([]);
      expect(apart.filter((a) => apart.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }),
  );
});
