import type { Box } from '../geometry';

export type Pen = OffscreenCanvasRenderingContext2D;

export interface Spot {
  x: number;
  y: number;
}

/** Something that is painted once and then stamped. Equal keys must paint equal pictures. */
export interface Drawing {
  key: string;
  /** Holds all that it paints, about its own origin. */
  box: Box;
  paint: (pen: Pen) => void;
  /** It is one frame of an action, and must not push out of memory what is always on show. */
  isFleeting?: boolean;
}

/** A drawing on the stage. A picture is a list of these, the furthest first. */
export interface Sprite extends Spot {
  drawing: Drawing;
  /** The scale that it is painted at. Each size costs a bitmap, so animate `grow` instead. */
  size?: number;
  grow?: number;
  /** In radians, clockwise. */
  turn?: number;
  alpha?: number;
}

/** A box about the origin. */
export function around(halfWidth: number, halfHeight = halfWidth): Box {
  return { x: -halfWidth, y: -halfHeight, width: 2 * halfWidth, height: 2 * halfHeight };
}

/** A drawing for each set of arguments, such as a colour. */
export function drawings<Looks extends (string | number | boolean)[]>(
  name: string,
  box: Box,
  paint: (pen: Pen, ...looks: Looks) => void,
): (...looks: Looks) => Drawing {
  return (...looks) => ({
    key: `${name}:${looks.join()}`,
    box,
    paint: (pen) => paint(pen, ...looks),
  });
}
