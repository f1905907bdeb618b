// What a plot is made of. Each piece is drawn about the plot's middle.
import { paintLayers } from '../paint';
import { flat, gloss, INK, line, oval, plain, rod, solid, type Shape } from '../shapes';
import { noise, times } from '../stage/motion';
import { around, drawings } from '../stage/sprite';
import { GOODS, type GoodId } from './goods';
import {
  box,
  crease,
  DARK,
  DARK_WOOD,
  fine,
  GOLD,
  GREEN,
  layersOf,
  PALE_WOOD,
  puffy,
  put,
  shadow,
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
import { PALETTES, type Season } from './seasons';

/** From one plot to the next, with the path between them. */
export const CELL = { width: 136, height: 98 };
const PLOT = box(-61, -42, 122, 84, 12);
const PATCH =
  'M-48,-2q-9,-26 16,-28q10,-8 26,-3q16,-5 28,1q26,-3 25,18q11,12 2,24q3,22 -22,21q-14,8 -30,2q-18,5 -27,-4q-25,-2 -18,-31Z';
const FRAME = around(77, 58);

/** Each soil has marks of its own as well as a colour. */
export const SOILS = {
  meadow: { colour: '#9a6540', mark: [line('M-2,0l-2,-4M0,0v-6M2,0l3,-4', '#7fc24f', 1.5)] },
  loam: { colour: '#664538', mark: [line('M-6,0q2,-4 4,0q2,4 4,0q2,-4 4,0', '#b98275', 1.6)] },
  sand: { colour: '#e3bd72', mark: [spots('#b58a45', 1.1, [-5, 0], [0, -3], [4, 1], [8, -2])] },
  clay: { colour: '#c47a52', mark: [line('M-7,-1l5,2l4,-3l6,2M-2,1l1,4', '#8f4630', 1.3)] },
  stony: { colour: '#a39180', mark: [plain('M-6,2l1,-5l6,-2l5,4v3Z', '#cfc9d2')] },
} satisfies Record<string, { colour: string; mark: Art }>;
export type Soil = keyof typeof SOILS;

const MARKS: [number, number][] = [
  [-38, -26],
  [6, -29],
  [40, -20],
  [-18, -4],
  [24, 4],
  [-42, 14],
  [-8, 28],
  [38, 30],
];

const marksOf = (soil: Soil): Art => MARKS.flatMap(([x, y]) => put(x, y, 1, SOILS[soil].mark));

/** Where the soil shows through the grass. A meadow's does not. */
const patchOf = (soil: Soil): Art =>
  soil === 'meadow'
    ? []
    : [
        {
          d: PATCH,
          fill: SOILS[soil].colour,
          inside: marksOf(soil),
          stroke: `${INK}40`,
          width: 1.5,
        },
      ];

const tufts = (colour: string): Shape =>
  line(
    MARKS.map(([x, y]) => `M${-1.2 * x},${1.1 * y + 2}l-2,-4m4,4l1,-5m2,5l3,-3`).join(''),
    colour,
    1.4,
  );

/** The paths between plots are what is left in sight of these. */
export const path = drawings('path', FRAME, (pen, season: Season) => {
  const grit = times(14, (n): [number, number] =>
    n % 2
      ? [-60 + 120 * noise(n), 46 + 5 * noise(n, 1)]
      : [65 + 5 * noise(n, 1), -44 + 88 * noise(n)],
  );
  paintLayers(
    pen,
    layersOf([
      flat(box(-75, -56, 150, 112, 18), PALETTES[season].path),
      spots('#6a482e30', 1.3, ...grit),
    ]),
  );
});

const edged = (colour: string, ...inside: Art): Shape => ({
  d: PLOT,
  fill: colour,
  inside,
  stroke: `${INK}70`,
  width: 1.5,
});

const trodden = (soil: Soil, season: Season): Art => [
  edged(
    PALETTES[season].turf,
    tufts(PALETTES[season].tufts),
    ...put(0, 12, 0.7, [flat(PATCH, `${SOILS[soil].colour}55`)]),
  ),
];

const SURFACES = {
  wild: (soil) => [flat(PLOT, '#1c3a2a14'), ...put(0, 16, 0.58, patchOf(soil))],
  bare: (soil, season) => [
    edged(PALETTES[season].turf, tufts(PALETTES[season].tufts)),
    ...patchOf(soil),
  ],
  bed: (soil, season) => {
    const furrows = (down: number): string =>
      times(4, (n) => `M-53,${-28 + 20 * n + down}q53,3 106,0`).join('');
    const drifts = times(
      4,
      (n) =>
        `M${-74 + 9 * (n % 2)},${-32 + 20 * n}${'q9,-9 19,-2q10,-6 19,2'.repeat(4)}q-76,6 -152,0Z`,
    ).join('');
    const ridge =
      season === 'winter' ? flat(drifts, '#f7fbffe6') : line(furrows(-7), '#ffffff1f', 5);
    return [
      {
        ...edged(
          SOILS[soil].colour,
          line(furrows(0), '#2a121830', 5),
          ridge,
          ...marksOf(soil),
          flat(box(-62, 37, 124, 6), '#2a121845'),
        ),
        stroke: `${INK}cc`,
        width: 1.6,
      },
    ];
  },
  grass: trodden,
  /** In winter it is strewn with straw, or a white animal would be lost on it. */
  pen: (soil, season) =>
    season === 'winter'
      ? [edged(SNOW, ...put(0, 3, 1.1, [flat(PATCH, '#e3c887')]), tufts('#b8954f'))]
      : trodden(soil, season),
  pond: (_, season) => [
    edged(PALETTES[season].turf),
    plain(
      'M-50,0q-2,-34 40,-34q22,4 40,0q24,6 21,34q2,36 -44,35q-58,4 -57,-35Z',
      season === 'winter' ? '#a9d8f0' : WATER,
      line('M-50,0q-2,-34 40,-34q22,4 40,0q24,6 21,34', '#2b6fae55', 12),
      gloss('M-34,12h12M14,-14h14M8,24h16', 1.8),
    ),
    plain('M36,16l8,-3a9,5 0 1 1 -7,-2Z', season === 'winter' ? SNOW : GREEN),
    rod('M-46,-14l-2,-20M-40,-20l2,-20', GREEN, 0.8),
    rod('M-48,-33v-6M-38,-39v-6', DARK_WOOD, 2.6),
    solid(oval(-36, 30, 8, 5.5), STONE),
    solid(oval(44, -26, 7, 5), STONE),
  ],
  ashes: () => [
    {
      ...edged(
        '#7d727c',
        flat(puffy(-20, -4, 30, 18, 8) + puffy(34, 16, 18, 12, 7), '#554a58'),
        spots('#c9c2cc', 1.4, ...MARKS),
      ),
      stroke: `${INK}cc`,
      width: 1.6,
    },
  ],
} satisfies Record<string, (soil: Soil, season: Season) => Art>;
export type Surface = keyof typeof SURFACES;

export const surface = stamps(
  'surface',
  around(65, 50),
  (kind: Surface, soil: Soil, season: Season) => SURFACES[kind](soil, season),
);

const post = (x: number, foot: number, isSnowy: boolean): Shape =>
  plain(
    box(x - 2.4, foot - 12, 4.8, 13, 1.6),
    PALE_WOOD,
    flat(box(x - 3, foot - 13, 6, 4), isSnowy ? SNOW : '#f7dca6'),
  );

/** A fence as long as a plot is wide, standing on its origin. */
export const fence = stamps(
  'fence',
  { x: -63, y: -15, width: 126, height: 18 },
  (isSnowy: boolean) =>
    fine([
      rod('M-58,-6h116', PALE_WOOD, 2),
      ...[-58, -29, 0, 29, 58].map((x) => post(x, 0, isSnowy)),
    ]),
);

/** The same, seen from its end. */
export const sideFence = stamps('sideFence', around(5, 46), (isSnowy: boolean) =>
  fine([rod('M0,-42v76', PALE_WOOD, 2), post(0, 3, isSnowy)]),
);

export const trough = stamps('trough', { x: -18, y: -20, width: 36, height: 24 }, () =>
  fine([plain(puffy(0, -10, 11, 4, 9), STRAW), solid('M-15,-9h30l-3,10h-24Z', WOOD)]),
);

const HIVE: Art = [
  shadow(16),
  rod('M-9,0v-6M9,0v-6', DARK_WOOD, 2),
  plain(box(-16, -9, 32, 4, 1), WOOD),
  solid(
    'M-14,-9q-3,-7 1,-10q-1,-7 4,-9q2,-8 9,-8q7,0 9,8q5,2 4,9q4,3 1,10Z',
    STRAW,
    crease('M-13,-19q13,3 26,0M-9,-28q9,2 18,0'),
  ),
  flat('M-4,-9v-3a4,4 0 0 1 8,0v3Z', DARK),
];

export const hive = stamps('hive', { x: -20, y: -40, width: 40, height: 46 }, () => HIVE);

/** Says what is sown in a bed, until the plants can say it themselves. */
export const label = stamps('label', { x: -18, y: -40, width: 36, height: 44 }, (good: GoodId) => [
  rod('M0,0v-12', WOOD, 2.4),
  plain(box(-14, -36, 28, 26, 4), WHITE),
  ...put(0, -23, 0.5, GOODS[good]),
]);

export const SIGNPOST: Art = [
  rod('M0,0v-18', DARK_WOOD, 3.4),
  solid(box(-17, -38, 34, 24, 3), PALE_WOOD),
  plain(oval(0, -26, 7.5), GOLD, line('M0,-29v6', '#c98a1c', 2.2)),
];

export const signpost = stamps('signpost', { x: -22, y: -42, width: 44, height: 48 }, () => [
  shadow(10),
  ...fine(SIGNPOST),
]);

/** Pegs and string round land that can be bought. */
export const pegs = drawings('pegs', around(64, 46), (pen) => {
  pen.setLineDash([7, 8]);
  paintLayers(pen, layersOf([line(PLOT, `${INK}22`, 3.2), line(PLOT, '#fffaf0aa', 1.6)]));
});
