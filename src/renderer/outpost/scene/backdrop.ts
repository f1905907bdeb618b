// The land: sky, woods, three lanes with their places, and the yard. It is painted once.
import { at } from '#shared/lists';
import { isOurs, laneName, LANES, PLACES } from '#shared/outpost/raid/board';
import { wild } from '../../art/farm/country';
import { PALETTES } from '../../art/farm/seasons';
import { standing } from '../../art/farm/things';
import {
  clouds,
  ground,
  hills,
  orb,
  row,
  sky,
  stars,
  strew,
  type Land,
} from '../../art/fields/land';
import { farOak, farPine, flowers, tuft } from '../../art/fields/nature';
import { INK, oval } from '../../art/shapes';
import { fill, inked, letter, put, rod, stroke } from '../../art/stage/brush';
import { noise, times } from '../../art/stage/motion';
import type { Drawing, Pen } from '../../art/stage/sprite';
import type { Layout } from './layout';
import type { Light, Setting } from './state';

/** `shade` lies over the land and not over the figures, which so stand out when it matters. */
const LIGHTS: Record<Light, { sky?: string[]; orb: string; cloud: string; shade: string }> = {
  day: { orb: '#fff6c0', cloud: '#ffffff', shade: '#0000' },
  dusk: {
    sky: ['#463a7c', '#d9677a', '#ffb867'],
    orb: '#ffe0a0',
    cloud: '#f7a08c',
    shade: '#4a1c4a5c',
  },
  night: {
    sky: ['#12163c', '#2f3a78', '#5a5f9e'],
    orb: '#eef2ff',
    cloud: '#4a5290',
    shade: '#16184f8c',
  },
};

export function backdropOf(setting: Setting, layout: Layout): Drawing {
  const { width, height, horizon } = layout;
  const land = { width: width + 2, height, horizon, variant: 5 };
  return {
    key: ['outpost', setting.season, setting.light, ...setting.yard, width, height].join(),
    box: { x: 0, y: 0, width, height },
    paint(pen) {
      paintCountry(pen, land, setting);
      for (const lane of LANES) paintLane(pen, layout, lane, PALETTES[setting.season].path);
      paintYard(pen, layout, setting);
      pen.globalCompositeOperation = 'source-atop';
      fill(pen, `M0,0h${land.width}v${height + 2}H0z`, LIGHTS[setting.light].shade);
      pen.globalCompositeOperation = 'source-over';
      paintPlaces(pen, layout);
      pen.globalCompositeOperation = 'destination-over';
      paintSky(pen, land, setting);
    },
  };
}

/** The nearest first: it is painted behind what is there. */
function paintSky(pen: Pen, land: Land, { season, light }: Setting): void {
  const { sky: air = PALETTES[season].sky, orb: colour, cloud } = LIGHTS[light];
  put(pen, 0, 30, 1, () => clouds(pen, land, 4, `${cloud}99`, '#0000'));
  put(pen, land.width * 0.88, land.horizon * 0.5, 1, () => orb(pen, 22, colour));
  if (light === 'night') stars(pen, land);
  sky(pen, land, air);
}

function paintCountry(pen: Pen, land: Land, { season }: Setting): void {
  const {
    hills: [far, near],
    crowns,
    needles,
    grass,
    tufts,
    flowers: blooms,
  } = PALETTES[season];
  hills(pen, land, 40, 11, [far, far]);
  row(pen, land, { count: 44, rise: 16, size: 0.22 }, (_, luck) =>
    (luck < 0.5 ? farPine(needles) : farOak(at(crowns, 0)))(pen, luck),
  );
  hills(pen, land, 15, 6, [near, near]);
  ground(pen, land, grass, '#0000');
  strew(pen, land, 90, tuft(tufts));
  if (blooms.length > 0) strew(pen, land, 26, flowers(...blooms));
}

function paintLane(pen: Pen, layout: Layout, lane: number, colour: string): void {
  const y = layout.laneY(lane) - 8;
  const start = layout.bedOf({ lane, field: 0 }).x + 40;
  const steps = Math.ceil((layout.width - start) / 30) + 2;
  const course = (down: number): string =>
    `M${times(steps, (step) => `${start + 30 * step},${y + down + 2.5 * Math.sin(step / 2.1 + lane)}`).join('L')}`;
  stroke(pen, course(0), `${INK}30`, 84);
  stroke(pen, course(0), colour, 80);
  stroke(pen, course(-18) + course(18), '#6a482e1c', 4);
  const grit = times(steps, (n) =>
    oval(start + 30 * (n + noise(n, lane)), y - 32 + 64 * noise(lane, n), 2.4, 1.5),
  );
  fill(pen, grit.join(''), '#6a482e38');
}

function paintYard(pen: Pen, layout: Layout, { season, yard, scenery }: Setting): void {
  times(7, (index) => {
    const tree = wild(index % 3 === 2 ? 'oak' : 'pine', season, index);
    put(
      pen,
      layout.width - 300 + 47 * index,
      layout.horizon + 8 + 14 * (index % 2) + 3 * index,
      0.42 + 0.04 * index,
      tree.paint,
    );
  });
  const moment = { season, life: 0, luck: 0 };
  const sprites = yard.flatMap((id, index) =>
    standing(id, layout.yardAt(index), moment, false, 0.86),
  );
  for (const { x, y, size = 1, drawing } of [...sprites, ...(scenery?.(layout) ?? [])]) {
    put(pen, x, y, size, drawing.paint);
  }
}

function paintPlaces(pen: Pen, layout: Layout): void {
  for (const place of PLACES) {
    const { x, y } = layout.spotOf(place);
    const pad = oval(x, y - 3, 56, 21);
    fill(pen, pad, isOurs(place) ? '#dff1ff55' : '#5a141433');
    stroke(pen, pad, isOurs(place) ? '#f2f9ffaa' : '#4a101055', 2.5);
  }
  for (const lane of LANES) {
    const { x, y } = layout.bedOf({ lane, field: 0 });
    put(pen, x + 76, y - 44, 1, () => {
      rod(pen, 'M0,0v22', '#96643c', 3);
      inked(pen, 'M-13,-16h26v22h-26z', '#c9975a');
      put(pen, 0, -5, 1, () => letter(pen, laneName(lane), 15, '#fff6dc', 20));
    });
  }
}
