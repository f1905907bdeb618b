import { expect, test } from 'vitest';
import { formationOf } from './formation';

const squad = (side, size) =>
  Array.from({ length: size }, (_, n) => ({ id: `${side}-${n}`, side, privileged: n === 0 }));

test('squads of any size stand on their own half, clear of each other and of the dais', () => {
  for (let size = 1; size <= 50; size++) {
    const { cell, homes, spots, daisX } = formationOf([
      ...squad('light', size),
      ...squad('dark', 8),
    ]);
    const places = [...homes.values(), spots.get('light-0'), spots.get('dark-0')];
    const overlap = (a, b) =>
      Math.abs(a.x - b.x) < cell.width - 0.01 && Math.abs(a.y - b.y) < cell.height - 0.01;
    const isOutside = ({ x, y }) =>
      Math.abs(x - 50) + cell.width / 2 > 50.01 || Math.abs(y - 50) + cell.height / 2 > 50.01;

    expect(
      places.filter((a) => isOutside(a) || places.some((b) => a !== b && overlap(a, b))),
    ).toEqual([]);
    expect([...homes].every(([id, { x }]) => id.startsWith('light') === x < 50)).toBe(true);
    expect(spots.get('light-0').x).toBe(daisX.light);
  }
});
