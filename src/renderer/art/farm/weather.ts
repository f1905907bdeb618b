// What is in the air: the weather, and whatever the season sets flying.
import { orb, paintCloud } from '../fields/land';
import { butterfly, drift, fliers, leaf } from '../fields/life';
import type { Box } from '../geometry';
import { oval } from '../shapes';
import { fill, stroke, wash } from '../stage/brush';
import { spark } from '../stage/effects';
import { hump, noise, times } from '../stage/motion';
import { around, drawings, type Drawing, type Sprite } from '../stage/sprite';
import type { Country } from './country';

import type { Season } from './seasons';

type Air = (area: Box, life: number) => Sprite[];

interface Sky {
  sun?: string;
  /** The colour of a sky that is all cloud. */
  gloom?: string;
  clouds: [count: number, colour: string];
  /** Laid over the whole picture, as a CSS background. */
  tint?: string;
  /** In place of the season's own. */
  air?: Air;
}

const streak = drawings('streak', around(4, 10), (pen) => {
  stroke(pen, 'M2,-8L-2,8', '#2a4a9a44', 2.4);
  stroke(pen, 'M2,-8L-2,8', '#e4f0ff', 1.2);
});

const snowflake = drawings('snowflake', around(5), (pen) => {
  fill(pen, oval(0, 0, 4.2), '#6f86bd66');
  fill(pen, oval(0, 0, 3.2), '#fff');
});

const rain: Air = (area, life) =>
  times(90, (index) => {
    const age = (6 * life + noise(index)) % 1;
    const [x, y] = [
      area.width * noise(index, 3) - 40 * age,
      area.height * noise(index, 7) + 160 * (age - 0.5),
    ];
    return { drawing: streak(), x, y };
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
  cloud: { gloom: '#b4c2da', clouds: [8, '#f4f6fb'] },
  rain: { gloom: '#6f7fa6', clouds: [11, '#aab5cf'], tint: '#2340801f', air: rain },
  heat: {
    sun: '#ffd35c',
    clouds: [0, ''],
    tint: 'radial-gradient(at 84% 0, #fff3b088, #ffc23a24 25%, #ff9a2e12 60%)',
  },
  frost: {
    sun: '#ffffff',
    clouds: [1, '#ffffff'],
    tint: 'radial-gradient(#cfe6ff00 64%, #e9f4ffaa)',
    air: glitter,
  },
  snow: {
    gloom: '#a3aed0',
    clouds: [10, '#e8ecf8'],
    air: (area, life) => drift(area, 80, life, snowflake(), { x: -30, y: 110 }),
  },
} satisfies Record<string, Sky>;
export type Weather = keyof typeof SKIES;

const AIRS: Record<Season, Air> = {
  spring: (area, life) => drift(area, 7, life, leaf('#ffd3e2'), { x: 80, y: 50 }),
  summer: (area, life) => fliers(area, 4, life, butterfly),
  autumn: (area, life) => drift(area, 10, life, leaf('#f08a2c'), { x: 90, y: 70 }),
  winter: (area, life) => drift(area, 16, life, snowflake(), { x: -20, y: 80 }),
};

const sun = drawings('sun', around(102), (pen, colour: string) => orb(pen, 20, colour));

const cloud = drawings('cloud', { x: -88, y: -60, width: 176, height: 68 }, (pen, colour: string) =>
  paintCloud(pen, colour, '#6a7ab82b'),
);

const overcast = (width: number, height: number, colour: string): Drawing => {
  const box = { x: 0, y: 0, width, height };
  return {
    key: `overcast:${width},${height},${colour}`,
    box,
    paint: (pen) => wash(pen, box, [colour, `${colour}cc`, `${colour}00`]),
  };
};

/** What is behind everything on the land. */
export function skyOf(weather: Weather, { width, horizon, zoom }: Country): Sprite[] {
  const {
    sun: light,
    gloom,
    clouds: [count, colour],
  }: Sky = SKIES[weather];
  const room = Math.max(20, horizon - 62 * zoom);
  const clouds = times(count, (index) => ({
    drawing: cloud(colour),
    x: (width * (index + 0.2 + 0.6 * noise(index, count))) / count,
    y: room * (0.5 + 0.35 * noise(index, 5)),
    size: zoom * (index % 2 ? 0.5 : 0.7),
  }));
  return [
    ...(gloom ? [{ drawing: overcast(width, horizon, gloom), x: 0, y: 0 }] : []),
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
