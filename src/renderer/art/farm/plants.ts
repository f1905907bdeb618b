// One plant of each crop. It stands on its origin, and is about 36 units wide.
import { place, within, IDENTITY, type Box } from '../geometry';
import { flat, gloss, line, oval, plain, rod, solid } from '../shapes';
import { blossom, ear, HARVEST, tulip } from './harvest';
import {
  crease,
  DARK,
  DARK_WOOD,
  DEEP_GREEN,
  fan,
  fine,
  GOLD,
  GREEN,
  leaf,
  ORANGE,
  PALE_WOOD,
  puffy,
  put,
  spots,
  stamps,
  STRAW,
  WHITE,
  type Art,
} from './kit';

export const GROWTHS = ['sown', 'sprout', 'growing', 'ripe', 'withered', 'burnt'] as const;
export type Growth = (typeof GROWTHS)[number];

const PLANT_BOX: Box = { x: -30, y: -68, width: 62, height: 78 };

interface Plant {
  /** What it yields: the picture on the bed's label. */
  fruit: keyof typeof HARVEST;
  green: string;
  /** How many stand in each row of a bed. */
  rows: number[];
  /** The plant without its fruit. */
  leaves: (green: string) => Art;
  /** What it wears while it grows, and when it is ripe. `variant` is 0, 1 or 2. */
  buds?: Art;
  ripe: (leaves: Art, variant: number) => Art;
}

const each = (scale: number, art: Art, ...points: [number, number][]): Art =>
  points.flatMap(([x, y]) => put(x, y, scale, art));

const stalks = (colour: string, head: Art): Art =>
  [-17, 17, 0].flatMap((turn) =>
    put(turn / 6, 0, 1, [rod('M0,0v-15', colour, 1.2), ...put(0, -13, 1, head)], turn),
  );

const shrub = (green: string, y: number, rx: number, ry: number): Art => [
  solid(
    puffy(0, y, rx, ry, 8),
    green,
    gloss(`M2,${y - ry + 3}q6,0 9,5`),
    crease(`M-8,${y}q3,3 6,0M3,${y + 3}q3,3 6,0`),
  ),
];

const TULIPS = ['#f2508b', GOLD, '#ee4035'];

export const PLANTS = {
  wheat: {
    fruit: 'grain',
    green: '#8cc84b',
    rows: [4, 4, 4],
    leaves: (green) => stalks(green, put(0, 0, 0.8, ear(green))),
    ripe: () => stalks(STRAW, put(0, 0, 0.85, ear(GOLD))),
  },
  carrot: {
    fruit: 'carrots',
    green: '#62bd45',
    rows: [4, 3],
    leaves: (green) =>
      [-34, 34, 0].flatMap((turn) =>
        put(0, 0, 1, [rod('M0,0v-8', green, 1), plain(puffy(0, -14, 3.6, 8, 7), green)], turn),
      ),
    ripe: (leaves) => [
      ...put(0, -14, 0.95, leaves),
      solid('M-4,3q-4,-8 -4,-15q0,-5 8,-5q8,0 8,5q0,7 -4,15Z', ORANGE, crease('M-8,-9h6M2,-4h5')),
      flat(oval(0, 3, 8, 2.4), '#3c141e77'),
    ],
  },
  potato: {
    fruit: 'potatoes',
    green: '#4a9f4c',
    rows: [3, 3],
    leaves: (green) => [
      ...fan(0, -8, [-45, 45, 0], [21, 13], green),
      ...fan(0, -4, [-78, 78], [18, 11], green),
    ],
    buds: each(1, blossom('#e9dcff', 2.8), [-7, -20], [7, -22]),
    ripe: (leaves) => [
      ...put(0, -5, 1, leaves),
      ...each(1, blossom('#e9dcff', 2.8), [4, -27]),
      ...put(0, -5, 0.66, HARVEST.potatoes, -50),
    ],
  },
  cabbage: {
    fruit: 'cabbages',
    green: '#6fbf58',
    rows: [3, 3],
    leaves: (green) => [
      ...fan(0, -2, [-35, 35, -75, 75], [19, 15], green),
      solid(oval(0, -8, 7), green),
    ],
    ripe: () => put(0, -13, 0.85, HARVEST.cabbages),
  },
  sunflower: {
    fruit: 'seeds',
    green: GREEN,
    rows: [3, 4],
    leaves: (green) => [
      rod('M0,0v-30', green, 2.2),
      leaf(0, -7, -62, [15, 10], green),
      leaf(0, -11, 62, [15, 10], green),
      solid(puffy(0, -32, 6, 6, 8), green),
    ],
    buds: [spots(GOLD, 3, [0, -32])],
    ripe: (leaves) => [...leaves, ...put(0, -32, 0.66, HARVEST.seeds)],
  },
  tomato: {
    fruit: 'tomatoes',
    green: '#4aa548',
    rows: [3, 3],
    leaves: (green) => [rod('M0,0v-41', PALE_WOOD, 2), ...shrub(green, -19, 11, 15)],
    buds: [plain(oval(-5, -14, 3.4) + oval(5, -24, 3.4), '#b9e070')],
    ripe: (leaves) => [...leaves, ...each(0.36, HARVEST.tomatoes, [4, -27], [-7, -17], [6, -9])],
  },
  corn: {
    fruit: 'cobs',
    green: '#6dba3f',
    rows: [4, 3],
    leaves: (green) => [
      line('M0,-38v-10M0,-39l-5,-7M0,-39l5,-7', STRAW, 2),
      rod('M0,0v-39', green, 2.4),
      plain(
        'M0,-6q-8,-18 -17,-6q8,-3 17,6ZM0,-24q8,-18 17,-6q-8,-3 -17,6ZM0,-27q-7,-16 -15,-6q7,-2 15,6Z',
        green,
      ),
    ],
    ripe: (leaves) => [...leaves, ...put(5, -21, 0.72, HARVEST.cobs)],
  },
  strawberry: {
    fruit: 'berries',
    green: '#3f9e4a',
    rows: [3, 3],
    leaves: (green) => [
      ...each(
        1,
        [solid(puffy(0, 0, 6, 5.5, 7), green, crease('M0,4v-7'))],
        [0, -18],
        [-10, -11],
        [10, -11],
        [0, -7],
      ),
    ],
    buds: each(1, blossom(WHITE, 3.4), [-8, -13], [7, -17]),
    ripe: (leaves) => [
      ...leaves,
      ...each(1, blossom(WHITE, 3), [1, -21]),
      ...put(-8, -6, 0.44, HARVEST.berries, 15),
      ...put(9, -7, 0.44, HARVEST.berries, -15),
    ],
  },
  pumpkin: {
    fruit: 'pumpkins',
    green: DEEP_GREEN,
    rows: [2, 3],
    leaves: (green) => [
      rod('M-17,-2q8,-8 17,-2q10,4 16,-4', green, 1.2),
      ...each(1, [solid(puffy(0, 0, 7, 6, 5), green, crease('M0,4v-7'))], [-11, -14], [10, -17]),
    ],
    buds: [solid(oval(0, -4, 7, 6), '#b5d457', crease('M-2,-10q-3,6 0,12M2,-10q3,6 0,12'))],
    ripe: (leaves) => [...put(0, -4, 1, leaves), ...put(0, -10, 0.76, HARVEST.pumpkins)],
  },
  apple: {
    fruit: 'apples',
    green: '#4fae48',
    rows: [2, 1],
    leaves: (green) => [
      solid('M-7,1q4,-6 3,-24h8q-1,18 3,24Z', '#96643c'),
      ...shrub(green, -36, 22, 18),
    ],
    buds: each(1, blossom('#ffd3e0', 3.2), [-12, -39], [2, -47], [13, -35], [-2, -29]),
    ripe: (leaves) => [
      ...leaves,
      ...each(0.32, HARVEST.apples, [-13, -38], [2, -46], [14, -35], [-1, -28]),
    ],
  },
  vine: {
    fruit: 'grapes',
    green: '#69b345',
    rows: [3, 3],
    leaves: (green) => [
      rod('M-16,0v-32M16,0v-32M-17,-28h34', PALE_WOOD, 1.8),
      rod('M0,0q-5,-8 0,-14q4,-6 0,-12', DARK_WOOD, 2.2),
      ...each(1, [solid(puffy(0, 0, 6, 5.5, 5), green)], [-11, -28], [11, -28], [0, -31]),
    ],
    ripe: (leaves) => [...leaves, ...each(0.5, HARVEST.grapes, [-8, -15], [8, -17])],
  },
  tulip: {
    fruit: 'tulips',
    green: '#55b268',
    rows: [5, 4, 5],
    leaves: (green) => [
      rod('M0,0v-17', green, 1.4),
      ...fan(0, 0, [-30, 30], [17, 6], green),
      leaf(0, -15, 0, [11, 8], green),
    ],
    ripe: (leaves, variant) => [...leaves, ...put(0, -20, 0.85, tulip(TULIPS[variant] ?? GOLD))],
  },
  turnip: {
    fruit: 'turnips',
    green: GREEN,
    rows: [3, 3],
    leaves: (green) => fan(0, 0, [-50, 50, -18, 18], [22, 11], green),
    ripe: (leaves) => [
      ...put(0, -14, 0.85, leaves),
      ...put(0, -11, 0.8, HARVEST.turnips),
      flat(oval(0, 5, 8, 2.6), '#3c141e77'),
    ],
  },
  flax: {
    fruit: 'linen',
    green: '#7dbf6c',
    rows: [4, 4, 4],
    leaves: (green) => stalks(green, [rod('M0,0v-8', green, 1), leaf(0, -6, 0, [8, 6], green)]),
    ripe: () =>
      stalks('#7dbf6c', [rod('M0,0v-8', '#7dbf6c', 1), ...put(0, -11, 1, blossom('#8db8ff', 4.6))]),
  },
  herbs: {
    fruit: 'salve',
    green: '#62b892',
    rows: [3, 3],
    leaves: (green) => [
      ...fan(0, -9, [-35, 35, 0], [15, 9], green),
      ...fan(0, 0, [-72, 72, -28, 28], [17, 10], green),
    ],
    ripe: (leaves) => [...stalks(GREEN, [plain(puffy(0, -13, 2.6, 8, 8), '#b184ea')]), ...leaves],
  },
} satisfies Record<string, Plant>;

export type CropId = keyof typeof PLANTS;

/** Bent over, as by its own weight. */
function drooping(art: Art): Art {
  const bend = within(place([0, 0], 0, 0.85, 0.7), [1, 0, -0.3, 1, 0, 0]);
  return art.map((shape) => ({ ...shape, matrix: within(bend, shape.matrix ?? IDENTITY) }));
}

const SHOOT = '#94dc54';
const hole = flat(oval(0, 0, 9, 3.4), '#2a12184d');

const STAGES: Record<Growth, (plant: Plant, variant: number) => Art> = {
  sown: () => [hole, plain(oval(-4, -1, 2.4, 1.8) + oval(4, -1, 2.4, 1.8), '#f6e3ae')],
  sprout: () => [hole, rod('M0,0v-7', SHOOT, 1.4), ...fan(0, -6, [-55, 50], [12, 9], SHOOT)],
  growing: ({ leaves, green, buds = [] }) => [
    hole,
    ...put(0, 0, 0.86, [...leaves(green), ...buds]),
  ],
  ripe: ({ leaves, green, ripe }, variant) => [hole, ...ripe(leaves(green), variant)],
  withered: ({ leaves }) => [
    hole,
    ...drooping(leaves('#c2a06a')),
    leaf(-6, 3, -100, [9, 5], '#c9a468'),
  ],
  burnt: (_, variant) => [
    flat(oval(0, 0, 12, 4), '#3a303e'),
    ...put(0, 0, variant === 1 ? -1 : 1, [rod('M0,0l1,-13l5,-5M1,-9l-6,-5M-7,1l-2,-6', DARK, 1.4)]),
    flat('M5,2q-3,-5 2,-10q0,4 3,4q2,4 -1,6Z', '#ff8a2a'),
    spots(GOLD, 1.4, [7, 0], [-4, 2]),
  ],
};

export function drawPlant(id: CropId, growth: Growth, variant = 0): Art {
  return fine(STAGES[growth](PLANTS[id], variant));
}

export const plant = stamps<[CropId, Growth, number]>('plant', PLANT_BOX, drawPlant);
