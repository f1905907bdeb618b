import { paintLayers } from '../paint';
import { layersOf } from './kit';
import { pictureOf, type PictureId } from './pictures';

const painted = new Map<string, string>();

/** The address of a picture as a square of `side` pixels. */
export function imageOf(id: PictureId, side: number): string {
  const key = `${id}@${side}`;
  const address = painted.get(key) ?? paint(id, side);
  painted.set(key, address);
  return address;
}

function paint(id: PictureId, side: number): string {
  const easel = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = easel.getContext('2d', { willReadFrequently: true });
  const { art, box } = pictureOf(id);
  pen?.scale(side / box.width, side / box.height);
  pen?.translate(-box.x, -box.y);
  if (pen) paintLayers(pen, layersOf(art));
  return easel.toDataURL();
}
