// An animal faces right, and stands on its origin.
import type { Box, Point } from '../geometry';
import { flat, gloss, INK, line, oval, plain, rod, solid } from '../shapes';
import { GOODS } from './goods';
import {
  box,
  crease,
  CREAM,
  DARK,
  DARK_WOOD,
  fan,
  GOLD,
  leaf,
  ORANGE,
  PINK,
  puffy,
  put,
  RED,
  shadow,
  spots,
  stamps,
  STRAW,
  WHITE,
  type Art,
} from './kit';

const ANIMAL_BOX: Box = { x: -44, y: -68, width: 88, height: 78 };

export const GAITS = ['stand', 'left', 'right', 'graze'] as const;
export type Gait = (typeof GAITS)[number];

interface Animal {
  /** How many fill a pen. */
  herd: number;
  legs?: { at: number[]; length: number; width: number; colour: string; hoof?: string };
  body: Art;
  /** Drawn about its middle, which is at `neck`. */
  head?: Art;
  neck?: Point;
  /** How far its head goes down to graze. */
  stoop?: number;
}

const eyes = (y: number, ...xs: number[]): Art =>
  xs.flatMap((x) => [flat(oval(x, y, 1.8, 2.3), INK), spots('#fff', 0.7, [x + 0.6, y - 0.9])]);

const blush = (x: number, y: number): Art => [flat(oval(x, y, 2.6, 1.7), '#ff6f7d66')];

const SOOT = '#4f4358';
const FOX = '#ee7a2c';
const TAN = '#e6bd84';

export const ANIMALS = {
  chicken: {
    herd: 3,
    neck: [7, -24],
    stoop: 11,
    legs: { at: [-3, 3], length: 8, width: 1.2, colour: ORANGE },
    body: [
      ...fan(-8, -15, [-70, -42, -16], [15, 8], CREAM),
      solid(oval(0, -14, 12, 9.5), WHITE),
      crease('M3,-15q-2,8 -10,2', 1.5),
    ],
    head: [
      plain(puffy(0, -8, 4.6, 3, 5), RED),
      plain(oval(5, 5.5, 2, 3), RED),
      plain(oval(0, 0, 7.5), WHITE),
      plain('M6,-2l6,2.5l-6,2.5Z', GOLD),
      ...eyes(-1, 2.4),
      ...blush(-1, 3),
    ],
  },
  duck: {
    herd: 3,
    neck: [8, -26],
    stoop: 11,
    legs: { at: [-3, 3], length: 6, width: 1.6, colour: ORANGE },
    body: [
      solid(
        'M-18,-21q7,4 14,1q16,-5 17,7q0,9 -13,9q-16,0 -18,-17Z',
        '#e6dccb',
        flat(oval(11, -14, 7, 10), '#9a5a3a'),
      ),
      plain('M3,-16q-1,10 -14,0Z', '#a8927c', line('M-5,-15l-1,4', '#3f6fe0', 3)),
    ],
    head: [
      plain(oval(-1, 7, 5, 2.4), WHITE),
      solid(oval(0, 0, 8), '#2fa56a'),
      plain('M5,-1q4,2 10,1q1,5 -10,4Z', GOLD),
      spots('#fff', 2.8, [2, -2]),
      ...eyes(-2, 2.3),
    ],
  },
  rabbit: {
    herd: 3,
    neck: [7, -17],
    stoop: 6,
    body: [
      plain(puffy(-13, -8, 3.6, 3.6, 6), WHITE),
      solid(oval(-2, -10, 11, 10), '#d9cfd6'),
      plain(oval(-2, -1.5, 6, 2.4) + oval(9, -1.5, 3.4, 2.4), WHITE),
    ],
    head: [
      leaf(-3, -4, -24, [21, 9], '#d9cfd6'),
      leaf(2, -4, 8, [22, 9], '#e9e2e6'),
      line('M3,-10l1,-9M-6,-10l-3,-8', PINK, 2),
      plain(oval(0, 0, 9, 8), '#e9e2e6'),
      ...eyes(-1, -1, 6),
      spots('#e8647c', 1.4, [3, 2.5]),
      ...blush(-4, 3),
    ],
  },
  sheep: {
    herd: 3,
    neck: [14, -25],
    stoop: 13,
    legs: { at: [-11, -5, 5, 10], length: 11, width: 2.6, colour: SOOT },
    body: [
      solid(
        puffy(-2, -20, 17, 11.5, 10),
        WHITE,
        crease('M-12,-21q2,4 6,1M-3,-15q3,3 6,-1M-4,-26q3,3 5,0'),
      ),
    ],
    head: [
      ...fan(0, -3, [-105, 105], [15, 7], SOOT),
      plain('M-8,-4q8,-8 16,0q1,14 -7,14q-9,0 -9,-14Z', '#6b5c72'),
      plain(puffy(0, -8, 7, 3.4, 7), WHITE),
      spots('#fff', 2.7, [-3, 0], [4.4, 0]),
      ...eyes(0, -2.6, 4.8),
      spots(PINK, 1.5, [1.4, 6]),
    ],
  },
  cow: {
    herd: 2,
    neck: [17, -32],
    stoop: 16,
    legs: { at: [-17, -10, 4, 11], length: 14, width: 4.4, colour: WHITE, hoof: SOOT },
    body: [
      rod('M-22,-30q-7,4 -6,14', WHITE, 1.2),
      plain(oval(-28, -14, 2.4, 3.6), SOOT),
      plain(oval(-5, -11, 5, 4), PINK),
      solid(
        box(-23, -36, 40, 25, 11),
        WHITE,
        flat(puffy(-12, -32, 7, 7, 5) + puffy(3, -17, 6, 5, 5) + oval(-22, -16, 5), SOOT),
      ),
      plain('M11,-19h6l2,7h-10Z', GOLD),
    ],
    head: [
      plain('M-7,-8q-6,-3 -4,-9q3,4 8,5ZM7,-8q6,-3 4,-9q-3,4 -8,5Z', STRAW),
      ...fan(0, -5, [-92, 92], [19, 8], SOOT),
      plain(box(-10, -12, 21, 21, 9), WHITE, flat(oval(-8, -9, 7, 6), SOOT)),
      plain(oval(1.5, 7, 11, 6.5), PINK),
      spots('#a84a62', 1.3, [-2, 6.5], [6, 6.5]),
      ...eyes(-3, -3, 6),
    ],
  },
  goat: {
    herd: 2,
    neck: [13, -31],
    stoop: 17,
    legs: { at: [-12, -7, 4, 9], length: 15, width: 2.6, colour: '#c99a68', hoof: DARK },
    body: [
      leaf(-14, -24, -35, [11, 6], '#c99a68'),
      solid(box(-16, -28, 30, 16, 8), '#c99a68', flat(oval(-3, -12, 9, 5), CREAM)),
    ],
    head: [
      plain('M-5,-6q-1,-9 -10,-9q11,-7 15,8ZM1,-7q1,-8 -6,-12q13,-2 11,13Z', '#8d8088'),
      ...fan(0, -3, [-112, 108], [15, 6], '#a8774a'),
      plain('M-1,8l4,10l4,-10Z', WHITE),
      plain(
        'M-8,-3q1,-6 8,-6q8,0 8,7q3,12 -5,12q-10,0 -11,-13Z',
        '#dcb382',
        flat('M0,-9h3l5,20h-10Z', WHITE),
      ),
      ...eyes(-1, -3, 5.6),
      spots(DARK, 1.4, [3, 6]),
    ],
  },
  pig: {
    herd: 2,
    neck: [12, -20],
    stoop: 8,
    legs: { at: [-13, -7, 3, 9], length: 9, width: 3.8, colour: PINK, hoof: '#a85a6a' },
    body: [
      rod('M-18,-20q-7,0 -6,-5q4,-3 3,2q-2,3 -6,1', PINK, 1),
      solid(
        oval(-3, -17, 17, 12),
        PINK,
        flat(oval(-11, -11, 5, 3.4), '#a8734f99'),
        gloss('M-9,-25h8'),
      ),
    ],
    head: [
      plain('M-10,-4l-1,-11l10,5ZM3,-10l9,-4l-1,11Z', '#f08a9c'),
      plain(oval(0, 0, 11.5, 10.5), '#fbb7be'),
      plain(oval(3, 3.5, 5.6, 4.2), '#f08a9c'),
      spots('#96405a', 1.1, [1, 3.5], [5, 3.5]),
      ...eyes(-3, -3, 7),
      ...blush(-6, 3),
    ],
  },
  alpaca: {
    herd: 2,
    neck: [11, -46],
    stoop: 4,
    legs: { at: [-13, -7, 3, 9], length: 15, width: 3.2, colour: TAN, hoof: DARK_WOOD },
    body: [
      plain(puffy(-19, -27, 3.4, 3.4, 5), TAN),
      solid(puffy(10, -33, 5.5, 14, 10), TAN),
      solid(puffy(-2, -22, 16, 9, 11), TAN),
      plain('M-11,-32h13v12l-3,-2l-3.5,3l-3.5,-3l-3,2Z', '#35b0a4', line('M-11,-27h13', RED, 2.4)),
    ],
    head: [
      leaf(-4, -5, -16, [13, 6], TAN),
      leaf(4, -5, 16, [13, 6], TAN),
      plain(oval(0, 0, 9, 8), TAN),
      plain(puffy(0, -7, 6, 2.6, 7), CREAM),
      flat(oval(2, 3.6, 4.6, 3.6), WHITE),
      line('M0.5,2.4l1.5,1.4l1.5,-1.4M2,4v2', INK, 1),
      ...eyes(-1, -3.4, 6),
    ],
  },
  bees: {
    herd: 3,
    body: [
      plain('M-9,-15l-9,-4l8,-2Z', INK),
      ...fan(-1, -24, [-32, 14], [15, 11], '#e2f4ff'),
      solid(oval(0, -18, 12, 9), GOLD, line('M-6,-28q-3,10 0,20M1,-28q-3,10 0,20', INK, 3.4)),
      line('M8,-26q1,-5 5,-6', INK, 1.2),
      ...eyes(-20, 7),
    ],
  },
  carp: { herd: 3, body: put(0, -12, 0.85, GOODS.fish) },
  fox: {
    herd: 1,
    neck: [13, -25],
    stoop: 10,
    legs: { at: [-10, -5, 4, 9], length: 11, width: 2.4, colour: '#5a3434' },
    body: [
      solid(
        'M-11,-14q-24,2 -21,-26q18,4 23,20Z',
        FOX,
        flat('M-36,-42h16l-1,11l-5,-1l-1,6l-9,-2Z', WHITE),
      ),
      solid(oval(-1, -16, 14, 8), FOX, flat(oval(11, -13, 6, 7), WHITE)),
    ],
    head: [
      plain('M-9,-3l-1,-15l10,9ZM2,-9l8,-9l1,15Z', FOX, flat(box(-12, -19, 25, 6), DARK)),
      plain(
        'M-13,3q3,-12 13,-12q11,0 13,11l-9,8Z',
        FOX,
        flat('M-14,2q11,-2 18,6q2,-7 10,-7v10h-28Z', WHITE),
      ),
      spots(INK, 1.9, [4, 8.4]),
      ...eyes(-1, -2.4, 6.4),
    ],
  },
} satisfies Record<string, Animal>;

export type AnimalId = keyof typeof ANIMALS;

const STRIDES: Record<Gait, number> = { stand: 0, left: 1, right: -1, graze: 0 };

export function drawAnimal(id: AnimalId, gait: Gait = 'stand'): Art {
  const { legs, body, head = [], neck: [x, y] = [0, 0], stoop = 0 }: Animal = ANIMALS[id];
  const stride = STRIDES[gait];
  const limbs = (legs?.at ?? []).flatMap((hip, index) => {
    if (!legs) return [];
    const foot = hip + stride * (index % 2 ? 3 : -3);
    const leg = rod(`M${hip},${-legs.length}L${foot},-2`, legs.colour, legs.width);
    return legs.hoof ? [leg, line(`M${foot},-2.6v0.6`, legs.hoof, legs.width)] : [leg];
  });
  // What has no legs to speak of hops.
  const lift = stride > 0 ? (legs ? 1 : 4) : 0;
  const face =
    gait === 'graze' ? put(x + 4, y + stoop, 1, head, 24) : put(x, y, 1, head, 3 * stride);
  return [
    shadow(legs ? 8 + 1.2 * (legs.at.at(-1) ?? 0) : 11),
    ...limbs,
    ...put(0, -lift, 1, [...body, ...face]),
  ];
}

/** `facing` is 1 for right and −1 for left. */
export const animal = stamps('animal', ANIMAL_BOX, (id: AnimalId, gait: Gait, facing: number) =>
  put(0, 0, facing, drawAnimal(id, gait)),
);
