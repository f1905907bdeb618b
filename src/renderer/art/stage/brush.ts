// Short strokes for scenery and effects, in the figures' style. Shapes are SVG path data.
import type { Box } from '../geometry';
import { INK, SHADE } from '../shapes';
import type { Pen } from './sprite';

const HIGHLIGHT = '#fffbe045';

export function fill(pen: Pen, shape: string, colour: string | CanvasGradient): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(shape));
}

export function stroke(pen: Pen, shape: string, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(shape));
}

/** Flat colour in a dark outline. The shade and the highlight must lie inside the shape. */
export function inked(pen: Pen, shape: string, colour: string, shade = '', highlight = ''): void {
  fill(pen, shape, colour);
  if (shade) fill(pen, shade, SHADE);
  if (highlight) fill(pen, highlight, HIGHLIGHT);
  stroke(pen, shape, INK, 2.6);
}

/** A thick line in a dark outline: a pole, a branch, a bone. */
export function rod(pen: Pen, shape: string, colour: string, width: number): void {
  stroke(pen, shape, INK, width + 4.6);
  stroke(pen, shape, colour, width);
}

/** A soft light. The colour is written as #rrggbb, and `strength` as two more digits. */
export function glow(pen: Pen, radius: number, colour: string, strength = 'aa'): void {
  const light = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, colour + strength);
  light.addColorStop(1, `${colour}00`);
  pen.fillStyle = light;
  pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}

/** Colours that blend from `top` down to `bottom`. */
export function blend(pen: Pen, top: number, bottom: number, colours: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function wash(pen: Pen, { x, y, width, height }: Box, colours: string[]): void {
  pen.fillStyle = blend(pen, y, y + height, colours);
  pen.fillRect(x, y, width, height);
}

/** Paints something with its origin at a point. A negative scale also mirrors it. */
export function put(
  pen: Pen,
  x: number,
  y: number,
  scale: number,
  paint: (pen: Pen) => void,
): void {
  pen.save();
  pen.transform(scale, 0, 0, Math.abs(scale), x, y);
  paint(pen);
  pen.restore();
}

export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / points, index % 2 ? inner : outer];
    return `${Math.sin(angle) * radius},${-Math.cos(angle) * radius}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Bold lettering in a dark outline, centred on the origin. */
export function letter(pen: Pen, text: string, size: number, colour: string, room: number): void {
  pen.font = `800 ${size}px Inter, sans-serif`;
  pen.textAlign = 'center';
  pen.strokeStyle = INK;
  pen.lineWidth = size / 4;
  pen.strokeText(text, 0, size * 0.36, room);
  pen.fillStyle = colour;
  pen.fillText(text, 0, size * 0.36, room);
}
