// Pictures of what is no thing on the land, drawn as goods are.
import { flat, gloss, INK, line, oval, plain, rod, solid } from '../shapes';
import { star } from '../stage/brush';
import { SIGNPOST } from './ground';

import {
  BLUE,
  box,
  crease,
  DARK_WOOD,
  GOLD,
  GREEN,
  ORANGE,
  puffy,
  put,
  RED,
  spots,
  STONE,
  WATER,
  WHITE,
  type Art,
} from './kit';

const sun = (rays: string): Art => [
  plain(star(10, 21, 14), rays),
  solid(oval(0, 0, 12), GOLD, gloss('M3,-7q4,2 4,5')),
];
const cloud = (colour: string): Art => [solid(puffy(0, -5, 17, 9, 7), colour)];
const flake = (colour: string): Art => {
  const arms = [0, 60, 120].map((turn) =>
    put(0, 0, 1, [rod('M0,-18v36M-5,-15l5,5l5,-5M-5,15l5,-5l5,5', colour, 2)], turn),
  );
  return [...arms.flat(), spots(colour, 4, [0, 0])];
};

export const SYMBOLS = {
  coin: [
    solid(
      oval(0, 0, 18),
      GOLD,
      line(oval(0, 0, 12), '#c98a1c', 2),
      line('M0,-6v12', '#c98a1c', 4),
      gloss('M7,-13q5,3 7,8'),
    ),
  ],
  star: put(0, 1, 1, [solid(star(5, 21, 10.5), GOLD, gloss('M1,-12l3,7'))]),
  medal: [
    plain('M-9,2l-6,18l7,-2l4,4l4,-12l4,12l4,-4l7,2l-6,-18Z', RED),
    ...put(0, -5, 1, [solid(star(12, 16, 13), GOLD), flat(star(5, 9, 4), '#b9770e')]),
  ],
  lock: [
    rod('M-8,-2v-7a8,8 0 0 1 16,0v7', STONE, 3.4),
    solid(box(-14, -3, 28, 22, 4), GOLD),
    line('M0,6v6', INK, 3),
    spots(INK, 3, [0, 5]),
  ],
  alert: [solid(oval(0, 0, 18), RED), line('M0,-9v10', WHITE, 5), spots(WHITE, 2.9, [0, 9.5])],
  land: [solid(puffy(0, 12, 18, 6, 9), GREEN), ...put(0, 14, 0.9, SIGNPOST)],
  water: [
    solid(
      'M0,-20q14,17 14,26q-1,13 -14,13q-13,0 -14,-13q0,-9 14,-26Z',
      WATER,
      gloss('M7,1q2,4 1,8', 3),
    ),
  ],
  spring: [
    ...[0, 72, 144, 216, 288].flatMap((turn) =>
      put(0, 1, 1, [plain('M0,0q-15,-13 -4,-20l4,3l4,-3q11,7 -4,20Z', '#fbbdd4')], turn),
    ),
    plain(oval(0, 1, 4.5), GOLD),
  ],
  summer: sun(ORANGE),
  autumn: put(
    0,
    0,
    1,
    [
      rod('M0,8v12', DARK_WOOD, 1.4),
      solid(
        'M0,-21l6,10l5,-2l-1,10l9,-4l-3,9l3,3l-12,7h-14l-12,-7l3,-3l-3,-9l9,4l-1,-10l5,2Z',
        '#ea6a2a',
        crease('M0,12v-24M0,9l-11,-8M0,9l11,-8'),
      ),
    ],
    15,
  ),
  winter: flake('#bfe4fb'),
  sun: sun(GOLD),
  cloud: [...put(7, -7, 0.68, sun(GOLD)), ...put(-1, 11, 0.95, cloud(WHITE))],
  rain: [rod('M-9,11l-3,7M1,11l-3,9M11,11l-3,7', BLUE, 2), ...cloud('#c5d2e6')],
  heat: [
    ...put(0, -5, 0.8, sun(RED)),
    rod('M-16,17q4,-5 8,0q4,5 8,0q4,-5 8,0q4,5 8,0', ORANGE, 1.8),
  ],
  frost: [solid(oval(0, 0, 20), BLUE), ...put(0, 0, 0.78, flake(WHITE))],
  snow: [plain(oval(-11, 14, 3) + oval(0, 18, 3) + oval(11, 14, 3), WHITE), ...cloud('#dfe8f7')],
} satisfies Record<string, Art>;
