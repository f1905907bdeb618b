import type { UnitInfo } from '#shared/battle/log';
import { SIDES } from '#shared/battle/races';
import type { Land } from '../../art/fields/land';
import { noise } from '../../art/stage/motion';
import type { Spot } from '../../art/stage/sprite';

/** Where a unit's feet are, how large it is drawn, and which way it looks: 1 is to the right. */
export interface Post extends Spot {
  size: number;
  facing: number;
}

const MIN_ROWS = 4;
/** The room that a figure of size 1 needs: in its own row, from row to row, and with arms out. */
const ROOM = { across: 104, down: 80, cheering: 120 };
const LARGEST = 1.5;

/**
 * Draws both squads up, warriors in front. Every other row stands half a step back, so that each
 * figure is seen between two of the next row.
 */
export function formationOf(units: UnitInfo[], land: Land): Map<string, Post> {
  const squads = SIDES.map((side) => units.filter((unit) => unit.side === side));
  const largest = Math.max(...squads.map(({ length }) => length));
  const rows = Math.max(MIN_ROWS, Math.ceil(Math.sqrt(largest)));
  const [far, near] = [land.horizon + 330 / rows, land.height - 30 - 190 / rows];
  const down = (near - far) / (rows - 1);
  const size = Math.min(
    LARGEST,
    spreadOf(largest, rows, land).across / ROOM.across,
    down / ROOM.down,
  );

  const posts = new Map<string, Post>();
  for (const squad of squads) {
    const { front, across } = spreadOf(squad.length, rows, land);
    for (let column = 0; column * rows < squad.length; column++) {
      const end = squad.length - column * rows;
      const file = withMageBehind(squad.slice(Math.max(0, end - rows), end));
      file.forEach(({ id, side }, index) => {
        const row = index + Math.floor((rows - file.length) / 2);
        const facing = side === 'light' ? 1 : -1;
        const nearness = row / (rows - 1);
        const stray = (noise(posts.size, land.variant) - 0.5) * 0.08;
        const depth = front + (column + (row % 2) / 2 + stray) * across;
        posts.set(id, {
          x: land.width / 2 - facing * depth * (0.94 + 0.08 * nearness),
          y: far + row * down,
          size: size * (0.88 + 0.14 * nearness),
          facing,
        });
      });
    }
  }
  return posts;
}

/** How far from the middle a squad's first file stands, and each file from the next. */
function spreadOf(count: number, rows: number, { width }: Land): { front: number; across: number } {
  const files = Math.max(2, Math.ceil(count / rows));
  const [front, back] = [width * (0.035 + 0.16 / files), width * (0.485 - 0.14 / files)];
  return { front, across: (back - front) / (files - 0.5) };
}

/** A mage who heads a file changes places with the next, whose row stands further back. */
function withMageBehind(file: UnitInfo[]): UnitInfo[] {
  const [first, second, ...rest] = file;
  return first?.role === 'mage' && second && second.role !== 'mage'
    ? [second, first, ...rest]
    : file;
}

/** Where a few survivors stand to be cheered, counted from the left. The rest look at the champion. */
export function lineUp(count: number, place: number, champion: number, land: Land): Post {
  const step = Math.min(180, (land.width * 0.9) / count);
  const size = Math.min(1.45, step / ROOM.cheering);
  const isChampion = place === champion;
  const x = land.width / 2 + (place - (count - 1) / 2) * step;
  return {
    x,
    y: land.horizon + (land.height - land.horizon) * (isChampion ? 0.62 : 0.56),
    size: isChampion ? size * 1.17 : size,
    facing: (isChampion ? x <= land.width / 2 : place < champion) ? 1 : -1,
  };
}

/** A step away from the near edge, where the result's plaque lies. */
export function stepBack({ x, y, size, facing }: Post, { horizon }: Land): Post {
  return { x, y: horizon + (y - horizon) * 0.78, size: size * 0.9, facing };
}
