// The art style as plain data: a dark outline, flat colour, one shade and one highlight.
import { place, type Matrix } from './geometry';

export const INK = '#241a2b';
/** The width of an outline. */
export const LINE = 1.5;

export interface Shape {
  /** An SVG path. */
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  /** A colour laid along the stroke, which leaves an outline on either side. */
  core?: string;
  /** Painted over the fill and under the stroke, and cut off at the shape's edge. */
  inside?: Shape[];
  /** Where the path overlaps itself, it is not filled. */
  evenOdd?: boolean;
  /** Counts towards the silhouette. */
  hasEdge?: boolean;
  matrix?: Matrix;
}

export interface Layer {
  shapes: Shape[];
  matrix: Matrix;
}

/** See-through, so that one shade and one highlight suit every colour. */
export const SHADE = '#3c14503d';
export const LIGHT = '#ffffff70';

export function flat(d: string, fill: string): Shape {
  return { d, fill };
}

export function line(d: string, stroke = INK, width = LINE): Shape {
  return { d, stroke, width };
}

export function gloss(d: string, width = 2.2): Shape {
  return line(d, LIGHT, width);
}

/** An outlined shape too small to shade. */
export function plain(d: string, fill: string, ...inside: Shape[]): Shape {
  return { d, fill, stroke: INK, width: LINE, hasEdge: true, ...(inside.length > 0 && { inside }) };
}

/** An outlined shape lit from the upper right: shaded wherever a copy, moved that way, is not. */
export function solid(d: string, fill: string, ...inside: Shape[]): Shape {
  const allBut = `M-200-200H200V200H-200Z${d}`;
  const shade = { d: allBut, fill: SHADE, evenOdd: true, matrix: place([3.2, -2.4]) };
  return plain(d, fill, ...inside, shade);
}

/** An outlined stroke: a shaft, a limb, a strap. */
export function rod(d: string, core: string, thickness: number): Shape {
  return { d, stroke: INK, width: thickness + 2 * LINE, core, hasEdge: true };
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx},${y}a${rx},${ry} 0 1 0 ${2 * rx},0a${rx},${ry} 0 1 0 ${-2 * rx},0Z`;
}

/** A four-pointed sparkle. */
export function sparkle(x: number, y: number, r: number): string {
  const to = `Q${x},${y} `;
  return `M${x},${y - r}${to}${x + r},${y}${to}${x},${y + r}${to}${x - r},${y}${to}${x},${y - r}Z`;
}

export function moved(matrix: Matrix, ...shapes: Shape[]): Shape[] {
  return shapes.map((shape) => ({ ...shape, matrix }));
}

/** Painted under the layers, this draws one line of the given width round all of them. */
export function silhouette(layers: Layer[], stroke: string, width: number): Layer[] {
  return layers.map(({ shapes, matrix }) => ({
    matrix,
    shapes: shapes
      .filter((shape) => shape.hasEdge)
      .map((shape) => ({
        d: shape.d,
        matrix: shape.matrix,
        stroke,
        width: (shape.width ?? 0) + 2 * width,
      })),
  }));
}
