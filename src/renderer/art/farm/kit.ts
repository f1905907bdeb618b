// What the farm's drawings are put together from.
import { IDENTITY, mix, place, within, type Box } from '../geometry';
import { paintLayers } from '../paint';
import { flat, INK, line, LINE, oval, plain, silhouette, type Layer, type Shape } from '../shapes';
import { times } from '../stage/motion';
import { drawings, type Drawing } from '../stage/sprite';

/** A drawing as data, the furthest shape first. */
export type Art = Shape[];

/** The line round a whole drawing reaches this far from its edge. */
const RIM = 1;

export const WHITE = '#fffaf0';
export const CREAM = '#f6e7c4';
export const WOOD = '#b07a45';
export const PALE_WOOD = '#e0b673';
export const DARK_WOOD = '#74492f';
export const STONE = '#b4aebb';
export const DARK = '#3d2a3a';
export const RED = '#e0483a';
export const ORANGE = '#f58a26';
export const GOLD = '#ffcd3f';
export const STRAW = '#eec55c';
export const GREEN = '#58b043';
export const DEEP_GREEN = '#35893f';
export const BLUE = '#4a8fe0';
export const WATER = '#5cc0ea';
export const PURPLE = '#8b4bb8';
export const PINK = '#f7a5b0';
export const SNOW = '#f7fbff';

/** Scales, turns clockwise and moves. Outlines shrink less than shapes, to stay bold. */
export function put(x: number, y: number, scale: number, art: Art, degrees = 0): Art {
  const matrix = place([x, y], degrees, scale, Math.abs(scale));
  return art.map((shape) => ({
    ...shape,
    ...(shape.hasEdge && !shape.core && { width: (shape.width ?? LINE) / Math.abs(scale) ** 0.6 }),
    matrix: within(matrix, shape.matrix ?? IDENTITY),
  }));
}

export function box(x: number, y: number, width: number, height: number, round = 0): string {
  if (round === 0) return `M${x},${y}h${width}v${height}h${-width}Z`;
  const corner = (right: number, down: number): string =>
    `a${round},${round} 0 0 1 ${right * round},${down * round}`;
  const [across, tall] = [width - 2 * round, height - 2 * round];
  return `M${x + round},${y}h${across}${corner(1, 1)}v${tall}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-tall}${corner(1, -1)}Z`;
}

/** An oval with a scalloped edge: wool, a cloud, a crown of leaves. */
export function puffy(x: number, y: number, rx: number, ry: number, puffs: number): string {
  const radius = ((rx + ry) * 1.85) / puffs;
  const points = times(puffs + 1, (index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / puffs;
    return `${(x + rx * Math.sin(angle)).toFixed(1)},${(y - ry * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join(`A${radius},${radius} 0 0 1 `)}Z`;
}

/** A leaf, a petal or an ear, which grows from a point. At 0° it points up. */
export function leaf(
  x: number,
  y: number,
  degrees: number,
  [length, width]: Span,
  colour: string,
): Shape {
  const [side, bulge] = [width, -length * 0.55];
  const outline = `M0,0Q${side},${bulge} 0,${-length}Q${-side},${bulge} 0,0Z`;
  const half = `M0,0Q${-side},${bulge} 0,${-length}Z`;
  return { ...plain(outline, colour, flat(half, '#3c145026')), matrix: place([x, y], degrees) };
}
type Span = [length: number, width: number];

/** Leaves from one point, at the given angles. */
export function fan(x: number, y: number, angles: number[], span: Span, colour: string): Art {
  return angles.map((degrees) => leaf(x, y, degrees, span, colour));
}

/** Small round spots, from pairs of coordinates. */
export function spots(colour: string, radius: number, ...points: [number, number][]): Shape {
  return flat(points.map(([x, y]) => oval(x, y, radius)).join(''), colour);
}

/** A faint line: a joint, a vein, a fold. */
export function crease(d: string, width = 1.2): Shape {
  return line(d, `${INK}55`, width);
}

export function shadow(rx: number, ry = rx * 0.26): Shape {
  return flat(oval(0, 0, rx, ry), '#140a2833');
}

/** A #rrggbb colour, most of the way to the ink. */
function darkened(colour: string): string {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return `rgb(${[1, 3, 5].map((at) => Math.round(mix(channel(colour, at), channel(INK, at), 0.76))).join()})`;
}

/** Thinner outlines, each a dark shade of its own colour. Where many small things crowd, ink would drown them. */
export function fine(art: Art): Art {
  return art.flatMap(({ hasEdge, core, ...shape }): Art => {
    if (!hasEdge) return [shape];
    const { width = LINE, fill = INK } = shape;
    if (!core) return [{ ...shape, stroke: darkened(fill), width: width * 0.9 }];
    return [
      { ...shape, stroke: darkened(core), width: width - 0.8 },
      { ...shape, stroke: core, width: width - 2 * LINE + 0.2 },
    ];
  });
}

/** With one bold line round the whole of it. */
export function layersOf(art: Art): Layer[] {
  const layers = [{ shapes: art, matrix: IDENTITY }];
  return [...silhouette(layers, INK, RIM), ...layers];
}

/** As `drawings`, for art that is data. It is worked out only when it has to be painted. */
export function stamps<Looks extends (string | number | boolean)[]>(
  name: string,
  frame: Box,
  draw: (...looks: Looks) => Art,
): (...looks: Looks) => Drawing {
  return drawings(name, frame, (pen, ...looks: Looks) =>
    paintLayers(pen, layersOf(draw(...looks))),
  );
}
