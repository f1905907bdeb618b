import { paintLayers } from '../paint';
import { layersOf } from './kit';
import { pictureOf, type PictureId } from './pictures';

const painted = new Map<string, OffscreenCanvas>();

/** A picture as a square of `side` pixels. */
export function bitmapOf(id: PictureId, side: number): OffscreenCanvas {
  const key = `${id}@${side}`;
  const kept = painted.get(key);
  if (kept) return kept;
  const easel = new OffscreenCanvas(side, side);
  const pen = easel.getContext('2d', { willReadFrequently: true });
  const { art, box } = pictureOf(id);
  pen?.scale(side / box.width, side / box.height);
  pen?.translate(-box.x, -box.y);
  if (pen) paintLayers(pen, layersOf(art));
  painted.set(key, easel);
  return easel;
}
