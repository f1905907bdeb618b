// The large forms that every field is made of: sky, ridges and ground.
import type { Box } from '../geometry';
import { INK, oval } from '../shapes';
import { blend, fill, glow, put, star, stroke, wash } from '../stage/brush';
import { noise, times } from '../stage/motion';
import type { Pen, Spot, Sprite } from '../stage/sprite';

/** The room that a field has. The same `variant` scatters the same stones and trees. */
export interface Land {
  width: number;
  height: number;
  horizon: number;
  variant: number;
}

export interface Field {
  paint: (pen: Pen, land: Land) => void;
  /** What stirs in it, at a point of the idle loop. */
  life: (land: Land, phase: number) => Sprite[];
}

/** Paints a thing that stands on its origin. `luck`, from 0 to 1, tells it from its like. */
export type Prop = (pen: Pen, luck: number) => void;

export function sky(pen: Pen, { width, horizon }: Land, colours: string[]): void {
  wash(pen, { x: 0, y: 0, width: width + 2, height: horizon + 20 }, colours);
}

/** The sun or the moon, in rings of light. */
export function orb(pen: Pen, radius: number, colour: string): void {
  glow(pen, radius * 5, colour, '70');
  for (const ring of [2.1, 1.5]) fill(pen, oval(0, 0, radius * ring, radius * ring), `${colour}1c`);
  fill(pen, oval(0, 0, radius, radius), colour);
}

export function paintCloud(pen: Pen, lit: string, shaded: string): void {
  fill(
    pen,
    'M-84,0a15,15 0 0 1 16,-19a25,25 0 0 1 40,-16a31,31 0 0 1 58,4a21,21 0 0 1 33,14a13,13 0 0 1 19,17z',
    lit,
  );
  fill(pen, 'M-84,0q20,-13 44,-6q22,-14 48,-3q28,-10 46,2q16,-3 28,7q-80,9 -166,0z', shaded);
}

export function clouds(pen: Pen, land: Land, count: number, lit: string, shaded: string): void {
  row(pen, land, { count, rise: 0, size: 1 }, (_, luck) => {
    put(pen, 0, -land.horizon * (0.42 + 0.4 * luck), 0.6 + 0.7 * luck, () =>
      paintCloud(pen, lit, shaded),
    );
  });
}

/** The outline of rolling land, `rise` above the horizon, closed along `bottom`. */
function rolling(land: Land, rise: number, swell: number, bottom: number): string {
  const crest = times(Math.ceil(land.width / 20) + 3, (step) => {
    const wave = Math.sin(step / 6.5 + rise + land.variant) + 0.5 * Math.sin(step / 2.9 + 2 * rise);
    return `${step * 20 - 20},${land.horizon - rise - wave * swell}`;
  });
  return `M-20,${bottom}L${crest.join('L')}V${bottom}Z`;
}

export function hills(pen: Pen, land: Land, rise: number, swell: number, colours: string[]): void {
  const colour = blend(pen, land.horizon - rise - swell, land.horizon, colours);
  fill(pen, rolling(land, rise, swell, land.horizon + 20), colour);
}

export function mountain(rock: string, shade: string, snow?: string): Prop {
  return (pen) => {
    fill(pen, 'M-170,10L-92,-62L-70,-54L-30,-112L0,-150L34,-108L52,-112L104,-48L180,10Z', rock);
    if (snow)
      fill(
        pen,
        'M-41,-96L-30,-112L0,-150L34,-108L52,-112L70,-90L48,-96L34,-80L14,-98L-4,-78L-18,-102Z',
        snow,
      );
    fill(
      pen,
      'M0,-150L34,-108L52,-112L104,-48L180,10H20L36,-30L8,-66L16,-104ZM-92,-62L-70,-54L-48,-18L-64,10L-76,-24Z',
      shade,
    );
  };
}

/** Air between the distance and what stands nearer. */
export function haze(pen: Pen, { width, horizon }: Land, depth: number, colour: string): void {
  const box = { x: 0, y: horizon - depth, width: width + 2, height: depth + 12 };
  wash(pen, box, [`${colour}00`, `${colour}b0`]);
}

/** The ground, with lighter and darker patches, and a trodden place where the lines meet. */
export function ground(pen: Pen, land: Land, colours: string[], trodden: string): void {
  const { width, height, horizon } = land;
  const outline = rolling(land, 0, 3, height + 20);
  fill(pen, outline, blend(pen, horizon, height, colours));
  stroke(pen, outline, `${INK}55`, 2);
  strew(pen, land, 26, (_, luck) => {
    const patch = `${oval(0, 0, 60 + 70 * luck, 9)}${oval(50, 9, 70, 8)}${oval(-30, 15, 44, 6)}`;
    fill(pen, patch, luck < 0.5 ? '#ffffff12' : '#1d104010');
  });
  const depth = height - horizon;
  const tracks = times(13, (step) => {
    const near = (step + 1.5) / 14;
    const x = width / 2 + (noise(step, land.variant) - 0.5) * 150 * near;
    return oval(
      x,
      horizon + depth * near ** 1.25,
      60 + 250 * near * (0.6 + 0.4 * noise(step)),
      9 + 26 * near,
    );
  });
  fill(pen, tracks.join(''), trodden);
}

interface Row {
  count: number;
  /** Above the horizon. */
  rise: number;
  size: number;
  /** The part of the width that it spans, if not all. */
  span?: [number, number];
}

/** Stands props in a loose row along the horizon. */
export function row(
  pen: Pen,
  land: Land,
  { count, rise, size, span = [0, 1] }: Row,
  prop: Prop,
): void {
  const [from, to] = span;
  for (let index = 0; index < count; index++) {
    const [shift, luck] = [
      noise(index + rise, land.variant),
      noise(land.variant + from, index + count),
    ];
    const x = land.width * (from + ((to - from) * (index + 0.1 + 0.8 * shift)) / count);
    put(pen, x, land.horizon - rise, size * (0.75 + 0.5 * luck), () => prop(pen, luck));
  }
}

/** Scatters small props over the ground, larger as they come nearer. */
export function strew(pen: Pen, land: Land, count: number, prop: Prop): void {
  for (let index = 0; index < count; index++) {
    const near = (index + 0.5) / count;
    const x = land.width * noise(index + land.variant, count);
    const y = land.horizon + 22 + (land.height - land.horizon - 22) * near ** 1.3;
    put(pen, x, y, 0.5 + 0.7 * near, () => prop(pen, noise(count + land.variant, index)));
  }
}

/** Stands a prop at a share of the width, a little in front of the horizon. */
export function stand(pen: Pen, land: Land, share: number, size: number, prop: Prop): void {
  put(pen, land.width * share, land.horizon + 14, size, () => prop(pen, noise(share)));
}

/** Frames the picture with a prop in each near corner, and darkens its lower edge. */
export function foreground(pen: Pen, { width, height }: Land, prop: Prop): void {
  put(pen, 20, height + 14, 1.6, () => prop(pen, 0.2));
  put(pen, width - 20, height + 14, -1.6, () => prop(pen, 0.7));
  wash(pen, { x: 0, y: height - 110, width: width + 2, height: 112 }, ['#140a2800', '#140a2840']);
}

/** The part of a field between two shares of its width and two of its height. */
export function area(
  { width, height }: Land,
  [left, right]: [number, number],
  [top, bottom]: [number, number],
): Box {
  return {
    x: width * left,
    y: height * top,
    width: width * (right - left),
    height: height * (bottom - top),
  };
}

/** A point at a share of the width, so far above the horizon. */
export const above = (land: Land, share: number, rise: number, right = 0): Spot => ({
  x: land.width * share + right,
  y: land.horizon - rise,
});

export function stars(pen: Pen, { width, horizon }: Land): void {
  for (let index = 0; index < 70; index++) {
    const [x, y] = [width * noise(index, 1), horizon * 0.75 * noise(index, 2)];
    put(pen, x, y, 0.3 + noise(index, 4) ** 3, () => fill(pen, star(4, 5, 1.6), '#f4efffcc'));
  }
}

/** The two sides of the picture, with a gap of this share of its width between them. */
export function flanks(gap: number): [number, number][] {
  return [
    [0, 0.5 - gap / 2],
    [0.5 + gap / 2, 1],
  ];
}
