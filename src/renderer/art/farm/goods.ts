// Everything that the barn can hold, drawn as the harvest is.
import { flat, gloss, INK, line, oval, plain, rod, solid, type Shape } from '../shapes';
import { HARVEST } from './harvest';
import {
  BLUE,
  box,
  crease,
  CREAM,
  DARK_WOOD,
  GOLD,
  GREEN,
  leaf,
  ORANGE,
  PALE_WOOD,
  PINK,
  puffy,
  put,
  RED,
  spots,
  STRAW,
  WHITE,
  type Art,
} from './kit';

const egg = (colour: string): Art => [
  solid(
    'M0,-16q11,2 13,18q0,13 -13,13q-13,0 -13,-13q2,-16 13,-18Z',
    colour,
    gloss('M5,-8q3,3 3,7'),
  ),
];

function jar(filling: string, lid: Shape, ...inside: Shape[]): Art {
  return [
    solid(
      'M-10,-12h20q5,3 5,8v19q0,5 -5,5h-20q-5,0 -5,-5v-19q0,-5 5,-8Z',
      filling,
      ...inside,
      gloss('M11,-3v9'),
    ),
    lid,
  ];
}

const FROM_ANIMALS = {
  egg: [...put(8, -2, 0.92, egg('#e8b57c'), 14), ...put(-6, 4, 1, egg(WHITE), -10)],
  feather: put(
    0,
    0,
    1,
    [
      solid(
        'M0,15q-11,-5 -10,-17l5,3l-5,-8q2,-11 10,-17q9,7 10,19l-5,4l5,1q-1,11 -10,15Z',
        WHITE,
        flat('M-12,-26h24v16l-12,4l-12,-4Z', '#45b3b0'),
      ),
      line('M0,24v-38', INK, 1.6),
    ],
    38,
  ),
  angora: [
    rod('M6,14q12,8 14,-2', PINK, 1.8),
    solid(
      oval(-2, 0, 17),
      '#f9bfd0',
      crease(
        'M-14,-12q16,6 20,27M-7,-16q15,7 19,24M1,-17q10,6 14,16M-19,2q6,-6 13,-8M-16,9q6,-7 15,-9M-10,15q5,-7 13,-8',
      ),
    ),
  ],
  wool: [
    solid(
      puffy(0, -4, 17, 12, 9),
      WHITE,
      crease('M-10,-5q0,-6 6,-4q3,4 -2,5M4,-9q6,-3 7,3q-2,4 -5,1'),
    ),
    solid(
      'M-18,4h36l-4,16h-28Z',
      PALE_WOOD,
      crease('M-18,10h36M-18,15h36M-8,4l1,16M0,4v16M8,4l-1,16'),
    ),
    plain(puffy(9, 4, 6, 4, 6), WHITE),
  ],
  milk: [
    solid(
      'M-6,-16h12v6q6,5 6,11v16q0,4 -4,4h-16q-4,0 -4,-4v-16q0,-6 6,-11Z',
      WHITE,
      flat(box(-13, 2, 26, 11), '#79b8f2'),
      spots(WHITE, 3.2, [0, 7.5]),
    ),
    plain(box(-8, -21, 16, 6, 2), BLUE),
  ],
  honey: [
    rod('M4,-10l11,-10', PALE_WOOD, 3),
    solid(
      'M-11,-10h22q9,8 7,18q-2,11 -10,11h-16q-8,0 -10,-11q-2,-10 7,-18Z',
      '#c9772e',
      plain('M-5,4l5,-3l5,3v6l-5,3l-5,-3Z', GOLD),
    ),
    plain(
      'M-13,-14h26q4,4 0,7v5q-3,4 -5,0v-3h-14v7q-3,4 -6,0v-8q-5,-4 -1,-8Z',
      GOLD,
      gloss('M0,-11h9'),
    ),
  ],
  feta: [
    plain(oval(0, 11, 21, 8), '#79b8f2'),
    plain(
      'M-15,-5l13,-8l18,4v15l-12,8l-19,-4Z',
      WHITE,
      flat('M-15,-5l19,4v15l-19,-4Z', '#e3d9cf'),
      crease('M-15,-5l19,4l12,-8M4,-1v15'),
      spots('#b9aca6', 1, [-9, 3], [-3, 7], [10, 2]),
    ),
    leaf(0, -7, 40, [13, 7], GREEN),
    leaf(0, -7, -45, [11, 6], GREEN),
  ],
  fish: [
    plain('M-9,0l-12,-10q3,10 0,20Z', '#e0692a'),
    plain('M-4,-8q4,-12 14,-2Z', '#e0692a'),
    solid(
      'M-13,0q8,-12 20,-11q11,2 15,11q-4,10 -15,11q-12,1 -20,-11Z',
      '#f8a13a',
      crease('M10,-9q-5,9 0,18M2,-5q-3,3 0,5q-3,3 0,5M-4,-3q-3,3 0,6'),
    ),
    spots(INK, 1.9, [15, -2]),
  ],
  truffle: [
    solid(
      puffy(-4, -2, 14, 13, 11),
      '#5d4038',
      spots('#94705c', 1.4, [-9, -6], [-2, -9], [3, -4], [-11, 2], [-4, -1]),
    ),
    plain(puffy(9, 9, 10, 9, 9), '#5d4038'),
    flat(oval(9, 9, 8, 7), '#dcc09a'),
    crease('M4,7q3,3 5,-1q2,3 5,2M6,12q3,-3 6,1'),
  ],
  fleece: put(
    0,
    0,
    1,
    [
      solid(
        'M-21,0q0,-12 14,-11q7,3 14,0q14,-1 14,11q0,12 -14,11q-7,-3 -14,0q-14,1 -14,-11Z',
        '#e0ac68',
        crease('M-19,-4q19,-5 38,0M-21,1h42M-18,6q18,4 36,0'),
      ),
      plain(box(-6, -11, 12, 22, 2), '#35b0a4', line('M-6,-2l3,4l3,-4l3,4l3,-4', WHITE, 1.6)),
    ],
    -30,
  ),
} satisfies Record<string, Art>;

const FROM_WORKSHOPS = {
  bread: put(
    0,
    0,
    1,
    [
      solid(
        'M-21,5q0,-17 21,-17q21,0 21,17q0,7 -8,7h-26q-8,0 -8,-7Z',
        '#d98f3e',
        line('M-11,-6l4,8M-2,-8l4,9M8,-7l4,8', CREAM, 3),
      ),
    ],
    -14,
  ),
  pillow: put(
    0,
    0,
    1,
    [
      solid(
        'M-20,-15q20,6 40,0q-5,15 0,30q-20,-6 -40,0q5,-15 0,-30Z',
        '#bcd9fb',
        line('M-10,-14v28M0,-14v28M10,-14v28', WHITE, 3.6),
      ),
    ],
    -8,
  ),
  chips: [
    ...[-18, 18, -7, 7].flatMap((turn) =>
      put(0, 16, 1, [plain(box(-3, -36, 6, 28, 1), GOLD)], turn),
    ),
    solid('M-15,-5q15,10 30,0l-4,25h-22Z', RED, line('M-6,0l1,20M6,0l-1,20', WHITE, 3.4)),
  ],
  scarf: [
    line('M3,16v5M7,16v5M11,16v5M14,16v5', RED, 2),
    solid('M-9,-6l-9,19l10,4l8,-20Z', RED, line('M-16,7l10,4', WHITE, 3)),
    solid('M1,-6h12l2,23h-13Z', RED, line('M1,4h14M1,11h14', WHITE, 3)),
    solid(
      'M-16,-15q16,-8 32,0q3,6 0,11q-16,7 -32,0q-3,-5 0,-11Z',
      RED,
      flat(oval(0, -14, 11, 2.5), '#7a2230'),
      line('M-8,-9v8M8,-9v8', WHITE, 3),
    ),
  ],
  cheese: [
    plain(
      'M-20,-1l26,-15q12,4 14,13v19h-40Z',
      GOLD,
      flat('M-20,-1l26,-15q12,4 14,13Z', '#ffe88f'),
      crease('M-20,-1l40,-2'),
      spots('#dd9a22', 3.4, [-10, 8], [12, 4], [3, 15]),
      spots('#dd9a22', 2, [1, 4]),
    ),
  ],
  pickles: jar(
    '#cfe8a8',
    plain(box(-12, -19, 24, 7, 2), '#c8ccd6'),
    rod('M-7,-2q-2,8 1,15', '#4c9a3c', 5),
    rod('M2,-4q3,6 2,9', '#4c9a3c', 5),
    plain(oval(6, 13, 4.5), RED),
    plain(oval(9, -3, 3), ORANGE),
  ),
  jam: jar(
    '#b8244e',
    plain(
      'M-11,-20h22l6,12l-7,-2l-5,3l-5,-3l-5,3l-5,-3l-7,2Z',
      WHITE,
      spots(RED, 1.7, [-7, -15], [0, -16], [7, -15]),
    ),
    plain(oval(0, 7, 9, 8), CREAM),
    ...put(0, 7, 0.3, HARVEST.berries),
  ),
  pie: [
    plain('M-19,4h38l-5,12h-28Z', '#c8ccd6', crease('M-10,6l1,10M0,6v10M10,6l-1,10')),
    plain(
      'M-19,3q2,-17 19,-17q17,0 19,17Z',
      '#c2373c',
      line(
        'M-14,-10l12,14M-4,-15l16,18M8,-15l11,13M14,-10l-12,14M4,-15l-16,18M-8,-15l-11,13',
        STRAW,
        2.8,
      ),
    ),
    plain(puffy(0, 4, 20, 3, 12), '#e5a851'),
  ],
  wine: [
    solid(
      'M-11,-21h7v11q6,3 6,9v21h-19v-21q0,-6 6,-9Z',
      '#6a2a5c',
      flat(box(-18, 2, 21, 11), CREAM),
      flat(box(-12, -22, 9, 7), GOLD),
      spots('#8b4bb8', 2.6, [-7.5, 7.5]),
    ),
    rod('M13,10v9M9,20h8', '#dff2fb', 1.2),
    plain('M6,-5h14q2,15 -7,15q-9,0 -7,-15Z', '#dff2fb', flat(box(4, 0, 18, 11), '#b8244e')),
  ],
  flour: [
    solid(
      'M-8,-11l-4,-9q12,3 24,0l-4,9q11,10 9,26q-1,5 -17,5q-16,0 -17,-5q-2,-16 9,-26Z',
      CREAM,
      ...put(0, 6, 0.45, HARVEST.grain),
    ),
    rod('M-8,-11h16', DARK_WOOD, 1.6),
  ],
} satisfies Record<string, Art>;

export const GOODS = { ...HARVEST, ...FROM_ANIMALS, ...FROM_WORKSHOPS };
export type GoodId = keyof typeof GOODS;
