// Land that is not the farm's. What grows on it follows from where it is, so it never moves.
import { at } from '#shared/lists';
import { wild, type Wild } from '../../art/farm/country';
import { CELL, signpost } from '../../art/farm/ground';
import type { Season } from '../../art/farm/seasons';
import { noise, times } from '../../art/stage/motion';
import type { Sprite } from '../../art/stage/sprite';
import { middleOf, type Layout } from './layout';
import type { Farmstead, Plot } from './state';

const TREES: Wild[] = ['oak', 'oak', 'pine', 'oak', 'pine', 'bush'];
const SCRUB: Wild[] = ['bush', 'rock', 'bush', 'toadstool'];
const VERGE: Wild[] = ['bush', 'oak', 'bush', 'pine', 'rock', 'oak', 'toadstool'];

const LANDMARKS: Partial<Record<string, Wild>> = {
  '-1,2': 'pond',
  '0,0': 'keepsake',
  '6,1': 'pond',
  '8,3': 'keepsake',
};

function growing(
  kinds: Wild[],
  season: Season,
  luck: number,
  x: number,
  y: number,
  size: number,
): Sprite {
  const kind = at(kinds, Math.floor(luck * kinds.length));
  const variant = kind === 'oak' || kind === 'bush' ? Math.floor(noise(luck) * 4) : 0;
  return { drawing: wild(kind, season, variant), x, y, size };
}

/** On a plot that is for sale, about its middle. */
export function scrubOn({ x, y }: Plot, season: Season): Sprite[] {
  const side = noise(x, y + 9) < 0.5 ? 1 : -1;
  return [
    growing(TREES, season, noise(x, y), 36 * side, 14, 0.48),
    growing(SCRUB, season, noise(y, x + 3), -38 * side, -6, 0.44),
    { drawing: signpost(), x: 0, y: 24, size: 0.72 },
  ];
}

/** All round the plots and the yard, as far as the view reaches. */
export function woodsRound({ plots, season }: Farmstead, layout: Layout): Sprite[] {
  const { origin, country, stalls } = layout;
  const { zoom } = country;
  const taken = new Set(plots.map(({ x, y }) => `${x},${y}`));
  const first = Math.floor(-origin.x / zoom / CELL.width);
  const columns = times(Math.ceil(country.width / zoom / CELL.width) + 2, (index) => first + index);
  const top = Math.ceil((country.road - origin.y) / zoom / CELL.height);
  const rows = times(
    Math.ceil((country.height - country.road) / zoom / CELL.height) + 1,
    (index) => top + index,
  );

  const horizon = (country.horizon - origin.y) / zoom;
  const skyline = columns
    .flatMap((x) =>
      [0, 0.5].map((half) =>
        growing(
          TREES,
          season,
          noise(x + half, 40),
          (x + half + 0.3 * noise(x + half)) * CELL.width,
          horizon + 8 + 16 * noise(x, half),
          0.5,
        ),
      ),
    )
    .filter(({ x }) => stalls.every((stall) => Math.abs(stall.x - x) > 84));

  const woods = rows.flatMap((y) =>
    columns.flatMap((x) => {
      if (taken.has(`${x},${y}`)) return [];
      const middle = middleOf({ x, y });
      const tree = (kinds: Wild[], n: number, right: number, down: number, size: number): Sprite =>
        growing(
          kinds,
          season,
          noise(x + n / 7, y),
          middle.x + right + 36 * (noise(y + n, x) - 0.5),
          middle.y + down + 16 * noise(x, y + n),
          size,
        );
      const isVerge = [`${x - 1},${y}`, `${x + 1},${y}`, `${x},${y - 1}`].some((cell) =>
        taken.has(cell),
      );
      const landmark = LANDMARKS[`${x},${y}`];
      if (landmark) return [tree([landmark], 1, 0, 20, 0.64)];
      if (LANDMARKS[`${x},${y - 1}`]) return [tree(SCRUB, 1, 0, 10, 0.5)];
      if (y === top) return [tree(VERGE, 1, 0, 24, 0.5)];
      if (isVerge) return [tree(SCRUB, 3, -14, -12, 0.44), tree(VERGE, 1, 10, 28, 0.5)];
      return [
        tree(TREES, 1, -34, -14, 0.62),
        tree(TREES, 2, 30, 6, 0.74),
        tree(TREES, 3, -12, 36, 0.62),
      ];
    }),
  );
  return [...skyline, ...woods].sort((a, b) => a.y - b.y).map((sprite) => layout.seen(sprite));
}
