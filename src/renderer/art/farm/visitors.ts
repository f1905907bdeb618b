// Those who come to the yard for a day or two.
import { castFigure, type Options } from '../figure/casting';
import { drawFigure } from '../figure/draw';
import { IDENTITY, within } from '../geometry';
import { flat, line, oval, plain, rod, solid } from '../shapes';
import { BARREL, type Building } from './carpentry';
import { GOODS } from './goods';
import {
  BLUE,
  box,
  crease,
  CREAM,
  DARK,
  DARK_WOOD,
  GOLD,
  PURPLE,
  put,
  RED,
  WHITE,
  WOOD,
  type Art,
} from './kit';

function person(seed: string, looks: Options): Art {
  const figure = castFigure(seed, { ears: ['round'] }, looks);
  return drawFigure(figure).layers.flatMap(({ shapes, matrix }) =>
    shapes.map((shape) => ({ ...shape, matrix: within(matrix, shape.matrix ?? IDENTITY) })),
  );
}

export const VISITORS = {
  pedlar: {
    draw: () => [
      solid(
        'M-4,-26q-4,-40 24,-40q30,0 28,40Z',
        CREAM,
        crease('M10,-26q-2,-30 4,-39M34,-26q2,-30 -6,-39'),
        plain(box(16, -52, 10, 10), RED),
      ),
      solid(box(-8, -28, 60, 16, 2), '#3f8f78', line('M-8,-20h60', GOLD, 2)),
      rod('M22,-22v24M10,-10h24', WOOD, 1.4),
      rod(oval(22, -10, 12), WOOD, 2.4),
      ...put(
        -28,
        4,
        0.7,
        person('pedlar', {
          hat: ['feathered'],
          beard: ['moustache'],
          outfit: ['jerkin'],
          mood: ['bold'],
          cloth: [PURPLE],
          back: [['pack']],
        }),
      ),
    ],
  },
  fair: {
    draw: () => [
      rod('M0,-76v-22', DARK_WOOD, 1.6),
      plain('M1,-99l18,6l-18,6Z', GOLD),
      solid(
        'M-40,0l4,-42h72l4,42Z',
        WHITE,
        line('M-30,-42l-3,42M30,-42l3,42M-13,-42l-1,42M13,-42l1,42', BLUE, 8),
      ),
      plain('M-14,0q10,-14 14,-36q4,22 14,36Z', DARK),
      solid(
        `M46,-42${'a5.75,5 0 0 1 -11.5,0'.repeat(8)}q30,-12 46,-38q16,26 46,38Z`,
        WHITE,
        flat(
          'M0,-80l-46,38v8h11.5v-8ZM0,-80l-23,38v8h11.5v-8ZM0,-80v46h11.5v-8ZM0,-80l23,38v8h11.5v-8Z',
          RED,
        ),
      ),
      ...put(42, 5, 0.9, BARREL),
      ...put(42, -20, 0.45, GOODS.pumpkins),
      line('M-46,2l-2,-50', DARK, 1),
      solid(oval(-48, -57, 8, 10), GOLD),
    ],
  },
  hands: {
    draw: () => [
      ...put(
        30,
        -2,
        -0.68,
        person('reaper', {
          hairstyle: ['braid'],
          eyes: ['lashed'],
          hair: [GOLD],
          cloth: [RED],
          weapon: ['scythe'],
        }),
      ),
      ...put(
        -34,
        4,
        0.68,
        person('hand', {
          hairstyle: ['tousled'],
          mark: ['freckles'],
          cloth: [BLUE],
          weapon: ['trident'],
        }),
      ),
    ],
  },
  feast: {
    draw: () => [
      rod('M-46,0v-74M46,0v-74', WOOD, 2),
      line('M-46,-72q46,20 92,0', DARK, 1.2),
      ...[RED, GOLD, BLUE, WHITE, RED].map((colour, n) =>
        plain(`M${16 * n - 38},${-62 - 1.3 * (n - 2) ** 2}h12l-6,13Z`, colour),
      ),
      rod('M-30,0v-16M30,0v-16', DARK_WOOD, 3.4),
      solid(
        'M-36,-30h72l4,10v9h-80v-9Z',
        WHITE,
        line('M-24,-30v20M-8,-30v20M8,-30v20M24,-30v20M-40,-18h80', '#e0483a88', 5),
      ),
      ...put(-23, -32, 0.55, GOODS.bread),
      ...put(24, -37, 0.6, GOODS.wine),
      ...put(0, -33, 0.62, GOODS.pie),
    ],
  },
} satisfies Record<string, Building>;
