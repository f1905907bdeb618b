// What an outpost has and a farm has not.
import { flat, gloss, line, oval, plain, rod, solid } from '../shapes';
import {
  BARREL,
  chimney,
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
  DARK,
  DARK_WOOD,
  GOLD,
  GREEN,
  PALE_WOOD,
  puffy,
  put,
  RED,
  SNOW,
  spots,
  STONE,
  STRAW,
  WHITE,
  WOOD,
  type Art,
} from './kit';
import { RELICS } from './relics';

const MUG: Art = [
  rod('M9,-6h8v15h-8', PALE_WOOD, 3),
  solid(box(-14, -12, 24, 30, 3), GOLD, crease('M-6,-4v16M2,-4v16')),
  plain(puffy(-2, -13, 12, 5, 7), WHITE),
];

const flag = (x: number, y: number, colour: string): Art => [
  rod(`M${x},${y}v-22`, DARK_WOOD, 1.6),
  plain(`M${x},${y - 22}h20l-5,6l5,6h-20Z`, colour),
];

const stake = (x: number, y: number): Art =>
  put(
    x,
    y,
    1,
    [solid('M-5,0v-38l5,-16l5,16v38Z', WOOD, flat(box(-6, -56, 12, 18), PALE_WOOD))],
    28,
  );

export const FRONTIER = {
  tavern: {
    flue: [-26, -98],
    draw: (isSnowy) => [
      ...chimney([-26, -98], 26),
      ...hipped(46, 52, '#ffe9c2', 'timber', '#b8483a', isSnowy),
      ...door(0, DARK_WOOD, 10, 30),
      ...pane(-27, -22, true),
      ...pane(27, -22, true),
      ...put(0, -62, 1.25, sign(0, 0, MUG)),
      ...put(48, 5, 1, BARREL),
    ],
  },
  barracks: {
    draw: (isSnowy) => [
      ...flag(26, -76, BLUE),
      solid(
        'M-46,0v-58h14v8h12v-8h14v8h12v-28h10v7h8v-7h8v7h6v-7h8v78Z',
        STONE,
        FACINGS.bricks(46, 80),
      ),
      ...(isSnowy ? [rod('M-45,-59h12M-19,-59h12M7,-79h8M25,-79h6M39,-79h6', SNOW, 3)] : []),
      ...door(-18, DARK_WOOD, 12, 32),
      plain(box(23, -62, 6, 14, 3), DARK),
      ...put(25, -24, 0.66, [...put(0, 0, 1.2, RELICS.weapon), ...put(0, 0, -1.2, RELICS.weapon)]),
    ],
  },
  watchtower: {
    draw: (isSnowy) => [
      rod('M-22,-8l38,-24l-30,-22M22,-8l-38,-24l30,-22', PALE_WOOD, 2.4),
      rod('M-25,0l10,-58v-30M25,0l-10,-58v-30', WOOD, 4),
      plain('M-5,-74q0,-10 5,-10q5,0 5,10Z', GOLD),
      solid(box(-25, -70, 50, 18, 2), WOOD, FACINGS.planks(25, 70)),
      solid('M-32,-85l32,-21l32,21Z', isSnowy ? SNOW : RED, crease('M0,-106l-11,21M0,-106l11,21')),
    ],
  },
  infirmary: {
    draw: (isSnowy) => [
      ...gabled(38, 40, WHITE, 'plaster', '#3f9f8a', isSnowy),
      ...door(0, '#3f9f8a'),
      ...pane(-23, -20, isSnowy, GREEN),
      ...pane(23, -20, isSnowy, GREEN),
      plain('M-4,-57h8v7h7v8h-7v7h-8v-7h-7v-8h7Z', GREEN),
    ],
  },
  granary: {
    draw: (isSnowy) => [
      rod('M-24,0v-16M0,0v-16M24,0v-16', STONE, 6),
      ...put(0, -14, 1, gabled(33, 34, PALE_WOOD, 'planks', STRAW, isSnowy)),
      ...sign(0, -40, GOODS.grain),
      ...put(38, -8, 0.66, GOODS.flour),
      ...put(-38, -7, 0.6, GOODS.flour),
    ],
  },
  chapel: {
    draw: (isSnowy) => [
      ...hipped(38, 28, '#ece6f2', 'bricks', '#6a63a8', isSnowy),
      solid(box(-15, -76, 30, 76), '#f7f2fa', FACINGS.bricks(15, 76)),
      solid('M-20,-74l20,-32l20,32Z', isSnowy ? SNOW : '#6a63a8', gloss('M3,-96l9,16')),
      plain('M-8,-52v-11a8,8 0 0 1 16,0v11Z', DARK),
      plain('M-6,-54q1,-12 6,-12q5,0 6,12Z', GOLD),
      plain(oval(0, -39, 6), '#8fd0f5', line('M-6,-39h12M0,-45v12', WHITE, 1.4)),
      ...door(0, RED),
    ],
  },
  grave: {
    draw: (isSnowy) => [
      solid(
        'M-28,-4v-46a28,28 0 0 1 56,0v46Z',
        STONE,
        line('M0,-62v26M-10,-53h20M-14,-26h28', '#6d6678', 4),
      ),
      solid(puffy(0, -3, 38, 7, 11), isSnowy ? SNOW : GREEN),
      spots(RED, 4.5, [-18, -8], [-8, -5]),
      spots(GOLD, 4, [16, -7]),
    ],
  },
  stakes: {
    draw: () => [
      ...[-38, -18, 2, 22].flatMap((x, index) => stake(x, index % 2 ? 4 : -2)),
      rod('M-38,-16l76,4', DARK_WOOD, 4),
    ],
  },
  nets: {
    draw: () => [
      rod('M-40,2v-62M40,2v-62', WOOD, 4),
      rod(
        'M-40,-56q40,14 80,0M-40,-10q40,12 80,0M-40,-33l24,28l46,-47M-40,-54l46,50l34,-34M-38,-10l42,-39l36,37M-40,-30l22,-21l44,44',
        '#f0e0b0',
        1.6,
      ),
    ],
  },
} satisfies Record<string, Building>;
