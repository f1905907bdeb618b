import { flat, gloss, INK, line, oval, plain, rod, solid } from '../shapes';
import {
  awning,
  BARREL,
  BUILDING_BOX,
  chimney,
  crate,
  door,
  FACINGS,
  gabled,
  hipped,
  pane,
  type Building,
} from './carpentry';
import { FRONTIER } from './frontier';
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
  stamps,
  STONE,
  STRAW,
  WATER,
  WHITE,
  WOOD,
  type Art,
} from './kit';
import { VISITORS } from './visitors';
import { WORKSHOPS } from './workshops';

const BALE: Art = [solid(box(-11, -14, 22, 14, 3), STRAW, crease('M-4,-14v14M4,-14v14'))];

const notice = (x: number, y: number, turn: number, picture: Art): Art =>
  put(
    x,
    y,
    1,
    [
      plain(box(-9, -12, 18, 24, 1), WHITE),
      ...put(0, -2, 0.3, picture),
      crease('M-5,8h10'),
      spots(RED, 1.8, [0, -11]),
    ],
    turn,
  );

const GAMBREL = 'M-50,-38L-36,-68L0,-86L36,-68L50,-38';

const YARD = {
  house: {
    flue: [24, -92],
    draw: (isSnowy) => [
      ...chimney([24, -92], 24),
      ...hipped(43, 44, '#fff1d6', 'timber', '#e0a83f', isSnowy),
      ...put(-8, -50, 0.42, [
        ...gabled(26, 30, '#fff1d6', 'plaster', '#c98a2c', isSnowy),
        ...put(0, -22, 1.8, pane(0, 0, isSnowy)),
      ]),
      ...door(0, '#3f8f78', 9, 29),
      ...pane(-25, -22, isSnowy, '#f2508b'),
      ...pane(25, -22, isSnowy, RED),
    ],
  },
  barn: {
    draw: (isSnowy) => [
      solid(
        'M-45,0v-42l12,-26l33,-17l33,17l12,26v42Z',
        '#d6453a',
        FACINGS.planks(45, 86),
        line(GAMBREL, '#3c145038', 14),
      ),
      plain(
        `${GAMBREL}v-14l-13,-30l-37,-18l-37,18l-13,30Z`,
        isSnowy ? SNOW : '#66607a',
        flat(box(-52, -104, 52, 70), '#3c145026'),
      ),
      rod(GAMBREL, WHITE, 3),
      plain(
        box(-22, -38, 44, 38),
        '#a8322e',
        line('M-20,-36h40v35h-40ZM0,-36v35M-20,-36l20,35l20,-35M-20,-1l20,-35l20,35', WHITE, 2.6),
      ),
      plain(
        box(-9, -66, 18, 18, 2),
        DARK,
        flat(puffy(0, -49, 9, 6, 9), STRAW),
        line(box(-8, -65, 16, 16), WHITE, 2),
      ),
      ...put(42, 5, 1, BALE),
      ...put(-42, 4, 0.9, BARREL),
    ],
  },
  market: {
    draw: (isSnowy) => [
      plain(box(-37, -58, 74, 36), '#7a5540'),
      rod('M-38,0v-60M38,0v-60', WOOD, 3),
      line('M0,-52v8M-11,-44h22M-11,-44l-4,8M-11,-44l4,8M11,-44l-4,8M11,-44l4,8', GOLD, 1.4),
      solid(box(-43, -22, 86, 22, 2), WOOD, FACINGS.planks(43, 22)),
      ...put(-27, -16, 1.1, crate(GOODS.apples)),
      ...put(0, -16, 1.1, crate(GOODS.cabbages)),
      ...put(27, -16, 1.1, crate(GOODS.pumpkins)),
      ...awning(0, -78, 9, RED, 21),
      ...(isSnowy ? [plain(puffy(0, -76, 40, 4, 14), SNOW)] : []),
      solid(
        oval(0, -83, 11),
        GOLD,
        line(oval(0, -83, 7), '#c98a1c', 1.4),
        line('M0,-87v8', '#c98a1c', 2.4),
      ),
    ],
  },
  board: {
    draw: (isSnowy) => [
      rod('M-28,0v-60M28,0v-60', DARK_WOOD, 4),
      solid(box(-36, -60, 72, 42, 2), WOOD, line(box(-34, -58, 68, 38), DARK_WOOD, 3)),
      ...notice(-21, -39, -6, GOODS.egg),
      ...notice(0, -37, 3, GOODS.carrots),
      ...notice(21, -40, 7, GOODS.bread),
      solid(
        'M-43,-58l8,-15h70l8,15Z',
        isSnowy ? SNOW : '#3f8f78',
        crease('M-20,-73l-3,15M0,-73v15M20,-73l3,15'),
      ),
    ],
  },
} satisfies Record<string, Building>;

const HELPERS = {
  well: {
    draw: (isSnowy) => [
      plain(oval(0, -24, 25, 9), '#d2cdd6'),
      plain(oval(0, -24, 18, 5.5), WATER),
      rod('M-21,-24v-36M21,-24v-36M-21,-48h48v7h5', WOOD, 2.8),
      line('M0,-48v10', INK, 1.4),
      plain('M-6,-39h12l-2,10h-8Z', PALE_WOOD, crease('M-6,-35h12')),
      solid(
        'M-25,-24q25,15 50,0v19q-25,15 -50,0Z',
        STONE,
        crease('M-25,-14q25,15 50,0M-12,-18v9M8,-17v9M-2,-7v9M17,-10v9M-19,-11v9'),
      ),
      solid('M-33,-55l11,-22h44l11,22Z', isSnowy ? SNOW : BLUE, crease('M-29,-62h58M-26,-70h52')),
    ],
  },
  silo: {
    draw: (isSnowy) => [
      solid(
        'M-25,-72h50v70q-25,11 -50,0Z',
        '#dfe4ec',
        flat('M-25,-48q25,10 50,0v10q-25,10 -50,0Z', RED),
        crease('M-25,-60q25,10 50,0M-25,-25q25,10 50,0M-25,-13q25,10 50,0'),
        flat(box(-25, -72, 9, 80), '#3c145026'),
        gloss('M17,-62v8M17,-28v20', 3),
      ),
      solid(
        'M-29,-70q3,-28 29,-28q26,0 29,28q-29,10 -58,0Z',
        isSnowy ? SNOW : RED,
        crease('M0,-98q-14,12 -13,33M0,-98q14,12 13,33'),
      ),
      line(
        'M-12,2v-66M-3,3v-66M-12,-6h9M-12,-15h9M-12,-24h9M-12,-33h9M-12,-42h9M-12,-51h9M-12,-60h9',
        DARK_WOOD,
        1.6,
      ),
      ...put(31, -8, 0.66, GOODS.flour),
      ...put(-34, 5, 1, BALE),
    ],
  },
  greenhouse: {
    draw: (isSnowy) => [
      plain(
        'M-44,0v-36l16,-28h56l16,28v36Z',
        '#bfeee6',
        ...[-28, 0, 28].flatMap((x) => [
          plain(puffy(x, -16, 10, 12, 7), GREEN),
          spots(RED, 2.6, [x - 4, -20], [x + 4, -14]),
        ]),
        flat('M-44,-36l16,-28h56l16,28Z', isSnowy ? SNOW : '#dcf8f6'),
        gloss('M-8,-42l10,-16M20,-42l4,-10', 4),
        line(
          'M-42,0v-36l15,-26h54l15,26v36M-44,-36h88M-15,0v-36l5,-28M15,0v-36l-5,-28',
          '#fff',
          2.8,
        ),
        crease('M-44,-34h88'),
      ),
      solid(box(-46, -8, 92, 9, 1), '#c9684e', FACINGS.bricks(46, 8)),
    ],
  },
} satisfies Record<string, Building>;

export const BUILDINGS = { ...YARD, ...HELPERS, ...WORKSHOPS, ...VISITORS, ...FRONTIER };
export type BuildingId = keyof typeof BUILDINGS;

export const building = stamps('building', BUILDING_BOX, (id: BuildingId, isSnowy: boolean) => [
  flat(oval(-2, 0, 48, 10), '#140a282b'),
  ...BUILDINGS[id].draw(isSnowy),
]);
