// Anything of the farm's as a square picture, for a card or a list.
import type { Box } from '../geometry';
import { paintLayers } from '../paint';
import { oval } from '../shapes';
import { fill, glow } from '../stage/brush';
import { around, drawings } from '../stage/sprite';
import { drawAnimal, type AnimalId } from './animals';
import { BUILDINGS } from './buildings';
import { GOODS } from './goods';
import { layersOf, type Art } from './kit';
import { drawPlant, type CropId, type Growth } from './plants';
import { RELICS } from './relics';
import { SYMBOLS } from './symbols';
import { isAnimal, isCrop, type ThingId } from './things';

const ICONS = { ...GOODS, ...SYMBOLS, ...RELICS };
type IconId = keyof typeof ICONS;
export type PictureId = ThingId | IconId;

const ICON_BOX = around(26);

/** The side of the square that shows it, where that is not the usual 54. */
const SIDES: Partial<Record<AnimalId | CropId, number>> = {
  chicken: 48,
  duck: 50,
  rabbit: 52,
  sheep: 60,
  cow: 76,
  goat: 62,
  pig: 60,
  alpaca: 72,
  bees: 48,
  carp: 46,
  fox: 70,
  potato: 48,
  cabbage: 44,
  strawberry: 44,
  pumpkin: 48,
  tulip: 44,
  sunflower: 58,
  corn: 58,
  apple: 68,
};

const isIcon = (id: string): id is IconId => id in ICONS;

/** A square that stands on the origin. */
const square = (side: number, below: number): Box => ({
  x: -side / 2,
  y: below - side,
  width: side,
  height: side,
});

export function pictureOf(id: PictureId, growth: Growth = 'ripe'): { art: Art; box: Box } {
  if (isIcon(id)) return { art: ICONS[id], box: ICON_BOX };
  if (isCrop(id)) return { art: drawPlant(id, growth), box: square(SIDES[id] ?? 54, 8) };
  if (isAnimal(id)) return { art: drawAnimal(id), box: square(SIDES[id] ?? 54, 6) };
  return { art: BUILDINGS[id].draw(false), box: square(120, 12) };
}

/** In a light of its own, to be seen while it flies over the land. */
export const icon = drawings('icon', around(36), (pen, id: IconId) => {
  fill(pen, oval(0, 0, 24), '#fffbe0aa');
  glow(pen, 36, '#fffbe0', 'ff');
  paintLayers(pen, layersOf(ICONS[id]));
});
