import { flat, line, oval, plain, rod, solid } from '../shapes';
import {
  awning,
  BARREL,
  chimney,
  crate,
  door,
  FACINGS,
  gabled,
  hipped,
  pane,
  sign,
  type Building,
} from './carpentry';
import { GOODS } from './goods';
import {
  BLUE,
  box,
  crease,
  CREAM,
  DARK,
  DARK_WOOD,
  DEEP_GREEN,
  GOLD,
  GREEN,
  ORANGE,
  PINK,
  puffy,
  PURPLE,
  put,
  RED,
  SNOW,
  STONE,
  STRAW,
  WHITE,
  WOOD,
  type Art,
} from './kit';

const CHURN: Art = [
  solid('M-6,0v-12l3,-4v-4h6v4l3,4v12Z', '#cfd8e4', crease('M-6,-11h12M-4,-17h8')),
];

const WHEEL: Art = [
  rod('M-13,0h26M0,-13v26M-9,-9l18,18M9,-9l-18,18', WOOD, 1.4),
  rod(oval(0, 0, 13), WOOD, 2.6),
  plain(oval(0, 0, 3), DARK_WOOD),
];

export const WORKSHOPS = {
  bakery: {
    flue: [37, -72],
    draw: (isSnowy) => [
      ...chimney([37, -72], 50),
      ...put(-10, 0, 1, [
        ...gabled(32, 42, CREAM, 'timber', '#d9783a', isSnowy),
        ...door(-12),
        ...pane(13, -18, isSnowy),
        ...sign(0, -50, GOODS.bread),
      ]),
      solid(
        'M20,2q-2,-34 17,-34q19,0 17,34Z',
        '#cf7a55',
        ...put(37, 0, 1, [FACINGS.bricks(20, 34)]),
      ),
      plain(
        'M29,-4v-7a8,8 0 0 1 16,0v7Z',
        DARK,
        flat('M31,-4q0,-7 4,-8l2,3l3,-5q4,5 3,10Z', ORANGE),
        flat(oval(37, -4, 3, 4), GOLD),
      ),
    ],
  },
  sewing: {
    flue: [-22, -80],
    draw: (isSnowy) => [
      ...chimney([-22, -80], 20),
      ...hipped(36, 40, '#f3e3f5', 'planks', '#9a78d6', isSnowy),
      ...door(-18, '#7a5ab8'),
      ...pane(6, -20, isSnowy),
      ...sign(4, -57, GOODS.pillow),
      solid(box(27, -24, 20, 24), '#f2508b', crease('M27,-18l20,-3M27,-12l20,-3M27,-6l20,-3')),
      plain(box(23, -28, 28, 5, 2) + box(23, -2, 28, 5, 2), STRAW),
      rod('M41,-29l7,-20', '#e2ebf0', 1.4),
    ],
  },
  fryer: {
    flue: [26, -70],
    draw: (isSnowy) => [
      ...chimney([26, -70], 20, '#8d93a3'),
      solid(box(-38, -54, 76, 46, 8), GOLD, flat(box(-38, -20, 76, 6), RED)),
      plain(box(-28, -44, 56, 21, 2), DARK),
      ...put(-12, -31, 0.36, GOODS.chips),
      ...put(12, -30, 0.36, GOODS.potatoes),
      plain(box(-32, -24, 64, 4, 1), WHITE),
      ...awning(0, -56, 8, isSnowy ? '#f0b4b0' : RED),
      ...[-22, 22].flatMap((x) => put(x, -7, 0.62, WHEEL)),
      ...sign(-6, -72, GOODS.chips),
    ],
  },
  loom: {
    flue: [24, -84],
    draw: (isSnowy) => [
      ...chimney([24, -84], 26),
      ...put(6, 0, 1, [
        ...gabled(33, 44, '#c99560', 'planks', '#2fa3a0', isSnowy),
        ...door(-6),
        ...sign(0, -52, GOODS.scarf),
      ]),
      ...[RED, GOLD, BLUE].map((colour, n) =>
        plain(`M${16 + 9 * n},-32h8v${24 - 3 * n}l-4,-3l-4,3Z`, colour),
      ),
      rod('M13,-32h33', DARK_WOOD, 1.6),
      rod('M-46,2l9,-20l9,20', DARK_WOOD, 2),
      ...put(-37, -20, 1, WHEEL),
    ],
  },
  dairy: {
    flue: [22, -82],
    draw: (isSnowy) => [
      ...chimney([22, -82], 20, STONE),
      ...hipped(40, 40, WHITE, 'bricks', BLUE, isSnowy),
      ...door(0, '#3a6fc0', 10),
      ...pane(-25, -21, isSnowy),
      ...pane(25, -21, isSnowy),
      ...sign(-3, -57, GOODS.cheese),
      ...put(36, 5, 1, CHURN),
      ...put(48, 3, 1, CHURN),
    ],
  },
  cannery: {
    flue: [-30, -96],
    draw: (isSnowy) => [
      ...chimney([-30, -96], 50),
      solid('M-42,0v-46l28,-20v20l28,-20v20l28,-20v66Z', '#c9684e', FACINGS.bricks(42, 66)),
      rod('M-44,-45l30,-21M-14,-46l28,-20M14,-46l29,-21', isSnowy ? SNOW : DEEP_GREEN, 5),
      ...door(-24, DEEP_GREEN, 10),
      ...sign(10, -30, GOODS.pickles),
      ...put(40, 5, 1, crate(GOODS.tomatoes)),
    ],
  },
  kitchen: {
    flue: [-24, -82],
    draw: (isSnowy) => [
      ...chimney([-24, -82], 26, STONE),
      ...put(-6, 0, 1, [
        ...gabled(33, 42, '#fff0dc', 'plaster', '#c22f55', isSnowy),
        ...door(10, '#c22f55'),
        ...pane(-16, -20, isSnowy, RED),
        ...sign(0, -51, GOODS.jam),
      ]),
      plain('M30,4q2,-9 9,-9q7,0 9,9Z', ORANGE),
      solid('M26,-20h26q3,18 -13,18q-16,0 -13,-18Z', '#d9843f'),
      plain(oval(39, -20, 14, 4), '#b8244e'),
      rod('M41,-21l8,-14', STRAW, 1.8),
    ],
  },
  patisserie: {
    flue: [26, -84],
    draw: (isSnowy) => [
      ...chimney([26, -84], 20, CREAM),
      ...hipped(38, 44, '#ffd9de', 'plaster', '#8a5540', isSnowy),
      plain(`M-45,-45h90${'q-5,11 -10,3'.concat('q-4,6 -8,-3').repeat(5)}Z`, WHITE),
      ...door(24, '#e8647c'),
      plain(box(-32, -28, 40, 20, 2), isSnowy ? '#ffdf7a' : '#cdeefa'),
      ...put(-21, -15, 0.4, GOODS.pie),
      ...put(-3, -15, 0.4, GOODS.pie),
      ...awning(-12, -36, 5, PINK, 6),
      ...sign(-2, -64, GOODS.pie),
    ],
  },
  winery: {
    flue: [20, -82],
    draw: (isSnowy) => [
      ...chimney([20, -82], 20, STONE),
      ...hipped(38, 42, '#d8c8b0', 'bricks', '#8a3560', isSnowy),
      ...door(-4, DARK_WOOD, 12, 30),
      ...sign(-4, -60, GOODS.wine),
      plain(puffy(-35, -30, 6, 14, 8), isSnowy ? SNOW : GREEN),
      ...put(-33, -22, 0.36, GOODS.grapes),
      solid(
        oval(36, -13, 16),
        WOOD,
        line(oval(36, -13, 12), '#5c5566', 2),
        crease('M31,-24v22M41,-24v22'),
      ),
      plain(oval(36, -9, 2.6), PURPLE),
      ...put(-42, 5, 0.9, BARREL),
    ],
  },
} satisfies Record<string, Building>;
