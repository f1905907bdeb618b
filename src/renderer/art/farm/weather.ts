// What is in the air: the weather, and whatever the season sets flying.
import { orb } from '../fields/land';
import { butterfly, drift, flake, fliers, leaf } from '../fields/life';
import type { Box } from '../geometry';
import { fill, put } from '../stage/brush';
import { raindrop, spark } from '../stage/effects';
import { hump, noise, times } from '../stage/motion';
import { around, drawings, type Sprite } from '../stage/sprite';
import type { Country } from './country';
import { puffy } from './kit';
import type { Season } from './seasons';

type Air = (area: Box, life: number) => Sprite[];

interface Sky {
  sun?: string;
  clouds: [count: number, colour: string];
  /** Laid over the whole picture, as a CSS background. */
  tint?: string;
  /** In place of the season's own. */
  air?: Air;
}

const rain: Air = (area, life) =>
  times(70, (index) => {
    const age = (6 * life + noise(index)) % 1;
    const [x, y] = [
      area.width * noise(index, 3) - 40 * age,
      area.height * noise(index, 7) + 160 * (age - 0.5),
    ];
    return { drawing: raindrop(), x, y, size: 0.7 };
  });

const glitter: Air = (area, life) =>
  times(26, (index) => ({
    drawing: spark('#fff'),
    x: area.width * noise(index, 3),
    y: area.height * noise(index, 7),
    grow: 0.3 + 0.6 * hump((life + noise(index)) % 1),
  }));

const SKIES = {
  sun: { sun: '#fff6c0', clouds: [3, '#ffffff'] },
  cloud: { clouds: [9, '#eef1f8'], tint: 'linear-gradient(#59648a44, #59648a14 30%)' },
  rain: { clouds: [12, '#9aa5c0'], tint: 'linear-gradient(#2c376677, #2c37662e 30%)', air: rain },
  heat: { sun: '#ffd35c', clouds: [0, ''], tint: 'linear-gradient(#ff9a2e66, #ffb02e22 35%)' },
  frost: {
    sun: '#ffffff',
    clouds: [1, '#ffffff'],
    tint: 'radial-gradient(#cfe6ff22 45%, #e9f4ffaa)',
    air: glitter,
  },
  snow: {
    clouds: [11, '#dde3f2'],
    tint: 'linear-gradient(#6c7aa855, #8e9cc81c 30%)',
    air: (area, life) => drift(area, 80, life, flake(), { x: -30, y: 110 }),
  },
} satisfies Record<string, Sky>;
export type Weather = keyof typeof SKIES;

const AIRS: Record<Season, Air> = {
  spring: (area, life) => drift(area, 7, life, leaf('#ffd3e2'), { x: 80, y: 50 }),
  summer: (area, life) => fliers(area, 4, life, butterfly),
  autumn: (area, life) => drift(area, 10, life, leaf('#f08a2c'), { x: 90, y: 70 }),
  winter: (area, life) => drift(area, 16, life, flake(), { x: -20, y: 80 }),
};

const sun = drawings('sun', around(102), (pen, colour: string) => orb(pen, 20, colour));

const cloud = drawings('cloud', around(76, 36), (pen, colour: string) => {
  const shape = puffy(-18, 6, 46, 11, 9) + puffy(14, -2, 40, 17, 8);
  put(pen, 0, 4, 1, () => fill(pen, shape, '#5a6aa030'));
  fill(pen, shape, colour);
});

/** What is behind everything on the land. */
export function skyOf(weather: Weather, { width, horizon, zoom }: Country): Sprite[] {
  const {
    sun: light,
    clouds: [count, colour],
  }: Sky = SKIES[weather];
  const room = Math.max(20, horizon - 62 * zoom);
  const clouds = times(count, (index) => ({
    drawing: cloud(colour),
    x: (width * (index + 0.2 + 0.6 * noise(index, count))) / count,
    y: room * (0.15 + 0.6 * noise(index, 5)),
    size: zoom * (index % 2 ? 0.7 : 0.95),
  }));
  return [
    ...(light ? [{ drawing: sun(light), x: width * 0.84, y: room * 0.6, size: zoom }] : []),
    ...clouds,
  ];
}

/** What is in front of it. */
export function airOf(
  weather: Weather,
  season: Season,
  { width, height }: Country,
  life: number,
): Sprite[] {
  const { air = AIRS[season] }: Sky = SKIES[weather];
  return air({ x: 0, y: 0, width, height }, life);
}

export function tintOf(weather: Weather): string | undefined {
  const { tint }: Sky = SKIES[weather];
  return tint;
}
