// The parts of buildings. A building stands on its origin, seen from the front and a little above.
import type { Box, Point } from '../geometry';
import { flat, gloss, line, oval, plain, rod, solid, type Shape } from '../shapes';
import { times } from '../stage/motion';
import {
  box,
  crease,
  DARK_WOOD,
  GOLD,
  puffy,
  put,
  SNOW,
  spots,
  STONE,
  WHITE,
  WOOD,
  type Art,
} from './kit';

export const BUILDING_BOX: Box = { x: -62, y: -114, width: 124, height: 128 };

export interface Building {
  draw: (isSnowy: boolean) => Art;
  /** Where its smoke comes out. */
  flue?: Point;
}

type Facing = 'plaster' | 'planks' | 'bricks' | 'timber';

function courses(half: number, height: number): string {
  return times(Math.ceil(height / 8), (row) => {
    const joints = times(
      Math.ceil(half / 8),
      (n) => `M${-half + 16 * n + (row % 2 ? 4 : 12)},${-8 * row}v-8`,
    );
    return `M${-half},${-8 * row}h${2 * half}${joints.join('')}`;
  }).join('');
}

export const FACINGS: Record<Facing, (half: number, height: number) => Shape> = {
  plaster: (half) => flat(box(-half, -7, 2 * half, 7), '#6d5a6640'),
  planks: (half, height) =>
    crease(times(Math.floor(half / 4), (n) => `M${-half + 8 * n + 6},0v${-height}`).join(''), 1),
  bricks: (half, height) => line(courses(half, height), '#241a2b30', 1),
  timber: (half) =>
    line(
      `M${2 - half},0v-60M${half - 2},0v-60M${-half},-36h${2 * half}M${-half},-2h${2 * half}M${-half},-22l12,-14M${half},-22l-12,-14`,
      DARK_WOOD,
      3,
    ),
};

/** A house with its gable to the front. */
export function gabled(
  half: number,
  height: number,
  wall: string,
  facing: Facing,
  roof: string,
  isSnowy: boolean,
): Art {
  const [peak, eave] = [-height - half * 0.72, half + 7];
  const edge = `M${-eave},${5 - height}L0,${peak}L${eave},${5 - height}`;
  const tiles = [7, 14].map(
    (up) => `M${-eave},${5 - height - up}L0,${peak - up}L${eave},${5 - height - up}`,
  );
  return [
    solid(
      `M${-half},0V${-height}L0,${peak}L${half},${-height}V0Z`,
      wall,
      FACINGS[facing](half, -peak),
      line(edge, '#3c145038', 13),
    ),
    plain(
      `${edge}v-20L0,${peak - 20}L${-eave},${-15 - height}Z`,
      isSnowy ? SNOW : roof,
      ...(isSnowy ? [] : [crease(tiles.join(''))]),
      flat(box(-eave, peak - 20, eave, 90), isSnowy ? '#7f9bd033' : '#3c145030'),
    ),
    rod(edge, isSnowy ? roof : WHITE, 2.4),
  ];
}

/** A house with its long side to the front. */
export function hipped(
  half: number,
  height: number,
  wall: string,
  facing: Facing,
  roof: string,
  isSnowy: boolean,
): Art {
  const [eave, top] = [half + 7, -height - 30];
  const tiles = times(
    3,
    (row) => `M${-eave - (row % 2) * 5},${top + 6 + 8 * row}${'q5,6 10,0'.repeat(eave / 5 + 1)}`,
  );
  const snow = flat(
    `M${-eave},${top}h${2 * eave + 14}v21${'q-8,8 -16,0'.repeat(eave / 8 + 2)}Z`,
    SNOW,
  );
  return [
    solid(
      box(-half, -height, 2 * half, height),
      wall,
      FACINGS[facing](half, height),
      flat(box(-half, -height, 2 * half, 7), '#3c145038'),
    ),
    solid(
      `M${-eave},${2 - height}L${12 - eave},${top}H${eave - 12}L${eave},${2 - height}Z`,
      roof,
      crease(tiles.join('')),
      isSnowy ? snow : gloss(`M4,${top + 3}H${eave - 16}`),
    ),
  ];
}

export function door(x: number, colour = DARK_WOOD, half = 8, height = 26): Art {
  const arch = `M${x - half},0v${half - height}a${half},${half} 0 0 1 ${2 * half},0V0Z`;
  return [
    solid(arch, colour, crease(`M${x},0v${-height}`)),
    spots(GOLD, 1.3, [x + half / 2, -11]),
    plain(box(x - half - 2, -1, 2 * half + 4, 4, 1), STONE),
  ];
}

/** In winter the lamps are lit. */
export function pane(x: number, y: number, isSnowy: boolean, flowers?: string): Art {
  const glass = plain(
    box(x - 7, y - 7, 14, 14, 2),
    isSnowy ? '#ffdf7a' : '#a5def5',
    line(`M${x},${y - 7}v14M${x - 7},${y}h14`, WHITE, 1.6),
  );
  if (!flowers) return [glass];
  return [
    glass,
    plain(puffy(x, y + 6, 7, 2, 8), isSnowy ? SNOW : flowers),
    plain(box(x - 9, y + 7, 18, 4, 1), WOOD),
  ];
}

export function chimney([x, y]: Point, height: number, colour = '#b8604a'): Art {
  return [solid(box(x - 5, y, 10, height), colour), plain(box(x - 7, y - 1, 14, 5, 1), STONE)];
}

/** A round sign that says what is made inside. */
export function sign(x: number, y: number, picture: Art): Art {
  return [
    plain(oval(x, y, 16), '#fff3d2', line(oval(x, y, 15), '#d9a441', 2)),
    ...put(x, y, 0.62, picture),
  ];
}

export function awning(x: number, y: number, stripes: number, colour: string, depth = 10): Art {
  const left = x - 5 * stripes;
  const bands = times(Math.ceil(stripes / 2), (n) => box(left + 20 * n, y, 10, depth + 8));
  return [
    plain(
      `M${left + 4},${y}h${10 * stripes - 8}l4,${depth}${'a5,4.5 0 0 1 -10,0'.repeat(stripes)}Z`,
      WHITE,
      flat(bands.join(''), colour),
      flat(box(left, y + depth, 10 * stripes, 8), '#3c145026'),
    ),
  ];
}

export const BARREL: Art = [
  solid('M-7,0q-4,-10 0,-20h14q4,10 0,20Z', WOOD, line('M-10,-5h20M-10,-15h20', '#5c5566', 2)),
];

export function crate(filling: Art): Art {
  return [
    ...put(-4, -13, 0.34, filling),
    ...put(5, -13, 0.34, filling),
    solid(box(-11, -10, 22, 10, 1), '#d9a962', crease('M-11,-5h22')),
  ];
}
