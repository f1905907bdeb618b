// The country round the farm: sky, hills, the road past the yard, and the woods.
import { at } from '#shared/lists';
import {
  farOak,
  farPine,
  boulder,
  bush,
  deadTree,
  flowers,
  oak,
  pine,
  toadstool,
  tuft,
} from '../fields/nature';
import { ground, hills, row, sky, strew, type Land, type Prop } from '../fields/land';
import { paintLayers } from '../paint';
import { gloss, INK, line, oval, plain, rod, solid } from '../shapes';
import { fill, put, stroke } from '../stage/brush';
import { noise, times } from '../stage/motion';
import { drawings, type Drawing, type Pen } from '../stage/sprite';
import {
  box,
  crease,
  DARK,
  DARK_WOOD,
  GREEN,
  layersOf,
  ORANGE,
  RED,
  shadow,
  SNOW,
  spots,
  STONE,
  STRAW,
  WATER,
  type Art,
} from './kit';
import { PALETTES, type Palette, type Season } from './seasons';

/** The room that the country has. `road` is how far down the road runs, and `zoom` how large things are. */
export interface Country {
  width: number;
  height: number;
  horizon: number;
  road: number;
  zoom: number;
}

export function countryOf(
  season: Season,
  { width, height, horizon, road, zoom }: Country,
): Drawing {
  return {
    key: ['country', season, width, height, horizon, road, zoom].join(),
    box: { x: 0, y: 0, width, height },
    paint(pen) {
      pen.scale(zoom, zoom);
      const land = {
        width: width / zoom + 2,
        height: height / zoom,
        horizon: horizon / zoom,
        variant: 3,
      };
      paintDistance(pen, land, PALETTES[season]);
      paintGrass(pen, land, PALETTES[season]);
      paintRoad(pen, land.width, road / zoom, PALETTES[season].path);
    },
  };
}

function paintDistance(
  pen: Pen,
  land: Land,
  { sky: air, hills: [far, near], crowns, needles }: Palette,
): void {
  sky(pen, land, air);
  hills(pen, land, 44, 11, [far, far]);
  row(pen, land, { count: Math.round(land.width / 34), rise: 20, size: 0.2 }, (_, luck) =>
    (luck < 0.4 ? farPine(`${needles}88`) : farOak(`${at(crowns, 0)}cc`))(pen, luck),
  );
  hills(pen, land, 19, 6, [near, near]);
}

function paintGrass(pen: Pen, land: Land, palette: Palette): void {
  ground(pen, land, palette.grass, '#0000');
  const small =
    (prop: Prop): Prop =>
    (_, luck) =>
      put(pen, 0, 0, 0.75, () => prop(pen, luck));
  strew(pen, land, 150, small(tuft(palette.tufts)));
  if (palette.flowers.length > 0) strew(pen, land, 70, small(flowers(...palette.flowers)));
}

function paintRoad(pen: Pen, width: number, y: number, colour: string): void {
  const course = (down: number): string =>
    `M${times(Math.ceil(width / 30) + 2, (step) => `${30 * step - 15},${y + down + 2.5 * Math.sin(step / 2.3)}`).join('L')}`;
  stroke(pen, course(0), `${INK}30`, 33);
  stroke(pen, course(0), colour, 30);
  stroke(pen, course(-6) + course(6), '#6a482e1c', 3);
  const grit = times(Math.ceil(width / 24), (n) =>
    oval(24 * n + 20 * noise(n), y - 11 + 22 * noise(n, 1), 1.8, 1.2),
  );
  fill(pen, grit.join(''), '#6a482e38');
}

const painted =
  (art: Art): Prop =>
  (pen) =>
    paintLayers(pen, layersOf(art));

const HAYSTACK = painted([
  shadow(42),
  rod('M0,-60v-22', DARK_WOOD, 3),
  solid(
    'M-38,0q0,-62 38,-68q38,6 38,68q-38,10 -76,0Z',
    STRAW,
    crease('M-22,-14l3,-14M0,-8v-16M20,-16l-3,-14M-10,-38l3,-12M10,-40l-2,-10', 2),
  ),
]);

const SNOWMAN = painted([
  shadow(30),
  rod('M-18,-36l-20,-14M18,-36l20,-14', DARK_WOOD, 2),
  solid(oval(0, -22, 26, 24), SNOW, spots(INK, 2.4, [2, -28], [2, -16])),
  solid(oval(0, -58, 18), SNOW, spots(INK, 2.4, [-5, -62], [8, -62])),
  plain('M2,-58l20,4l-20,3Z', ORANGE),
  rod('M-14,-43q14,6 28,0M-9,-41l-3,14', RED, 4),
  plain(box(-11, -92, 22, 20, 2), DARK),
  line('M-17,-72h34', INK, 4),
]);

const snowIn = (season: Season): string | undefined => (season === 'winter' ? SNOW : undefined);
const crownOf = (season: Season, variant: number): string =>
  at(PALETTES[season].crowns, variant % PALETTES[season].crowns.length);

const pond = (water: string): Prop =>
  painted([
    plain(
      'M-74,-22q-4,-30 56,-28q26,4 50,0q46,2 42,32q-4,30 -76,28q-70,2 -72,-32Z',
      water,
      line('M-74,-22q-4,-30 56,-28q26,4 50,0q46,2 42,32', '#2b6fae55', 14),
      gloss('M-40,-14h20M10,-26h22M14,-6h14', 2.4),
    ),
    rod('M-62,-34l-3,-26M-54,-40l2,-26M60,-8l3,-24', GREEN, 1),
    rod('M-65,-60v-7M-52,-66v-7M63,-32v-7', DARK_WOOD, 3.4),
    solid(oval(-48, 2, 12, 8), STONE),
  ]);

const KEEPSAKES: Record<Season, Prop> = {
  spring: bush('#68c05a', '#f2508b'),
  summer: HAYSTACK,
  autumn: HAYSTACK,
  winter: SNOWMAN,
};

const WILD = {
  oak: (season, variant) =>
    season === 'winter' && variant === 0 ? deadTree('#8a6e66') : oak(crownOf(season, variant)),
  pine: (season) => pine(PALETTES[season].needles, snowIn(season)),
  bush: (season, variant) =>
    bush(crownOf(season, 2 * variant), season === 'spring' ? '#fff' : '#d8323c'),
  rock: (season) => boulder('#aaa4b4', snowIn(season)),
  toadstool: (season) => (pen, luck) =>
    put(pen, 0, 0, 1.5, () => (season === 'winter' ? tuft('#a89878') : toadstool(RED))(pen, luck)),
  pond: (season) => pond(season === 'winter' ? '#bfe2f5' : WATER),
  keepsake: (season) => KEEPSAKES[season],
} satisfies Record<string, (season: Season, variant: number) => Prop>;
export type Wild = keyof typeof WILD;

export const wild = drawings(
  'wild',
  { x: -78, y: -150, width: 156, height: 164 },
  (pen, kind: Wild, season: Season, variant: number) => WILD[kind](season, variant)(pen, 0.3),
);
