// What the beds yield. Each is drawn about its middle, and reaches 22 units from it.
import { flat, gloss, line, oval, plain, rod, solid } from '../shapes';
import {
  box,
  crease,
  CREAM,
  DARK_WOOD,
  DEEP_GREEN,
  fan,
  GOLD,
  GREEN,
  leaf,
  ORANGE,
  PURPLE,
  puffy,
  put,
  RED,
  spots,
  STRAW,
  WHITE,
  type Art,
} from './kit';

/** An ear of grain, upright on its origin. */
export function ear(colour: string): Art {
  return [
    line('M0,-18v-7M-3,-14l-3,-8M3,-14l3,-8', '#8a6428', 1),
    plain(
      'M0,0q-6,-2 -5,-7q-2,-4 1,-7q0,-4 4,-7q4,3 4,7q3,3 1,7q1,5 -5,7Z',
      colour,
      crease('M-5,-7l5,4l5,-4M-4,-14l4,4l4,-4M0,0v-16', 1),
    ),
  ];
}

export function tulip(colour: string): Art {
  return [
    solid('M-8,-10l5,4l3,-6l3,6l5,-4q3,17 -8,17q-11,0 -8,-17Z', colour, gloss('M4,-3v4', 1.6)),
  ];
}

export function blossom(petals: string, radius: number): Art {
  return [plain(puffy(0, 0, radius, radius, 5), petals), spots(GOLD, radius * 0.42, [0, 0])];
}

const potato = [
  solid(
    'M-15,2q-2,-11 11,-12q8,-3 15,1q7,6 2,14q-5,6 -15,5q-11,1 -13,-8Z',
    '#d6a462',
    spots('#8f6236', 1.1, [-6, -3], [5, 3], [7, -4]),
    gloss('M-1,-7h5'),
  ),
];

const GRAPES: [number, number][] = [
  [0, 15],
  [-5, 7],
  [5, 7],
  [-10, -1],
  [10, -1],
  [0, -1],
  [-6, -9],
  [6, -9],
];

export const HARVEST = {
  grain: [
    ...[-30, 30, -12, 12].flatMap((turn) =>
      put(0, 8, 1, [rod('M0,11v-18', STRAW, 1.6), ...put(0, -6, 1, ear(GOLD))], turn),
    ),
    plain(box(-6, 5, 12, 5, 2), RED),
  ],
  carrots: put(
    1,
    0,
    1,
    [
      ...fan(0, -8, [-32, 32, 0], [16, 7], GREEN),
      solid(
        'M-8,-6q0,-5 8,-5q8,0 8,5q-1,15 -8,30q-7,-15 -8,-30Z',
        ORANGE,
        crease('M-8,-1h6M2,5h5M-4,11h4'),
        gloss('M4,-6v5'),
      ),
    ],
    38,
  ),
  potatoes: [...put(-4, -7, 1, potato, -20), ...put(5, 9, 1, potato, 10)],
  cabbages: [
    solid(puffy(0, 2, 18, 15, 7), '#4ea54c'),
    solid(
      oval(0, -2, 13),
      '#c4e88a',
      crease('M-2,-15q-8,10 0,22M-4,-8q10,-4 15,2'),
      gloss('M3,-11q4,1 6,4'),
    ),
    plain('M0,18q-18,-2 -17,-20q15,2 17,20Z', '#7cc95c', crease('M0,18l-12,-14')),
    plain('M0,18q18,-2 17,-20q-15,2 -17,20Z', '#7cc95c', crease('M0,18l12,-14')),
  ],
  seeds: [
    ...fan(0, 0, [15, 45, 75, 105, 135, 165, 195, 225, 255, 285, 315, 345], [22, 10], GOLD),
    solid(
      oval(0, 0, 10.5),
      DARK_WOOD,
      spots('#e0b673', 1.2, [0, 0], [5, -3], [-5, -3], [0, -6], [4, 4], [-4, 4]),
    ),
  ],
  tomatoes: [
    solid(
      'M0,-12q19,-5 19,13q-1,16 -19,16q-18,0 -19,-16q0,-18 19,-13Z',
      '#f04a32',
      gloss('M10,-5q4,3 4,7', 3),
    ),
    ...fan(0, -11, [-95, 95, -140, 140], [11, 5], GREEN),
    rod('M0,-11l2,-7', GREEN, 2),
  ],
  cobs: put(
    0,
    0,
    1,
    [
      solid(
        'M-8,12q-3,-34 8,-35q11,1 8,35Z',
        GOLD,
        crease('M-3,-21v32M3,-21v32M-8,-14h16M-9,-8h18M-9,-2h18M-9,4h18', 1),
      ),
      ...fan(0, 22, [-24, 24], [28, 10], GREEN),
    ],
    25,
  ),
  berries: [
    solid(
      'M0,20q-17,-10 -16,-24q3,-10 16,-8q13,-2 16,8q1,14 -16,24Z',
      '#ee3a52',
      spots('#ffe9a0', 1.3, [-9, -1], [0, 1], [9, -1], [-5, 8], [5, 8], [0, 14]),
    ),
    ...fan(0, -12, [-80, 80, -125, 125, 10], [11, 6], GREEN),
  ],
  pumpkins: [
    rod('M0,-10q0,-7 5,-8', DEEP_GREEN, 3.6),
    solid(
      'M0,-10q21,-7 21,13q0,18 -21,14q-21,4 -21,-14q0,-20 21,-13Z',
      ORANGE,
      crease('M-8,-11q-12,14 0,28M8,-11q12,14 0,28'),
    ),
    plain(oval(0, 3.5, 7, 14), '#ffa13c', gloss('M2,-5q2,3 2,7')),
  ],
  apples: [
    rod('M0,-8q-1,-7 -3,-10', DARK_WOOD, 1.8),
    solid(
      'M0,-9q17,-8 18,9q-2,22 -18,18q-16,4 -18,-18q1,-17 18,-9Z',
      '#dc3440',
      gloss('M9,-5q4,2 4,7', 3),
    ),
    leaf(0, -12, 62, [16, 8], GREEN),
  ],
  grapes: [
    rod('M0,-10q0,-7 -4,-10', DARK_WOOD, 1.8),
    leaf(0, -13, 70, [18, 10], GREEN),
    ...GRAPES.map(([x, y]) =>
      plain(oval(x, y, 5.8), PURPLE, spots('#ffffff80', 1.5, [x + 2, y - 2])),
    ),
  ],
  tulips: [
    rod('M0,20l-9,-22M0,20l9,-24', GREEN, 1.8),
    ...fan(0, 21, [-50, 50], [20, 7], GREEN),
    ...put(-10, -4, 1, tulip(GOLD), -18),
    ...put(9, -8, 1.1, tulip('#f2508b'), 14),
  ],
  turnips: [
    ...fan(0, -5, [-35, 35, 0], [17, 9], GREEN),
    solid(
      'M0,-8q15,0 15,11q-1,9 -11,12l-4,7l-3,-7q-11,-3 -12,-12q0,-11 15,-11Z',
      WHITE,
      flat('M-16,-9h32v11q-16,6 -32,0Z', '#b456b8'),
      gloss('M6,-4l4,3'),
    ),
  ],
  linen: [
    solid(
      'M-18,-6h30v20h-30q-4,-10 0,-20Z',
      CREAM,
      line('M-12,-6q-4,10 0,20M-7,-6q-4,10 0,20', '#6f9be8', 2),
    ),
    plain(oval(12, 4, 6, 10), WHITE, crease('M12,4q3,-2 0,-5q-5,5 0,11')),
    ...put(-2, -11, 1, blossom('#7aa8f5', 5.5)),
  ],
  salve: [
    ...fan(2, -6, [-30, 15, 55], [16, 8], GREEN),
    solid(
      'M-15,-2h30q4,20 -8,21h-14q-12,-1 -8,-21Z',
      '#5fc2a4',
      line('M0,5v9M-4.5,9.5h9', WHITE, 3),
    ),
    plain(box(-17, -7, 34, 7, 3), CREAM),
  ],
} satisfies Record<string, Art>;
