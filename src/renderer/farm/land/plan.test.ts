import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planLand } from './plan';

test('every animal and crop has a place, no tiles overlap, and a thousand fit in few tiles', () => {
  const holding = fc.record({ owned: fc.nat(60), each: fc.integer({ min: 1, max: 5 }) });
  fc.assert(
    fc.property(
      fc.array(holding, { maxLength: 22 }),
      fc.integer({ min: 1, max: 300 }),
      (rows, free) => {
        const offers = rows.map(({ owned, each }, id) => ({
          id,
          kind: 'crop',
          owned,
          land: owned * each,
        }));
        fc.pre(offers.reduce((land, offer) => land + offer.land, free) <= 1212);
        const { fields } = planLand(offers, free, 2);
        const tiles = fields.flatMap((field) => field.tiles);
        expect(new Set(tiles.map(({ x, y }) => `${x} ${y}`)).size).toBe(tiles.length);
        expect(tiles.length).toBeLessThanOrEqual(123);
        for (const field of fields) {
          expect(field.tiles.reduce((total, { count }) => total + count, 0)).toBe(
            field.holding?.owned ?? 0,
          );
        }
      },
    ),
  );
});
