import { pickerFor } from '../variety';
import type { Figure } from './figure';
import { CLOTH_COLOURS, GOLD, HAIR_COLOURS, SKINS, STEEL } from './palette';

/** For each part and colour, the options that a seed picks from. `undefined` is "none". */
export type Options = { [Slot in keyof Figure]?: readonly Figure[Slot][] };

const PLAIN: Figure = {
  build: 'medium',
  head: 'round',
  eyes: 'plain',
  mood: 'bold',
  outfit: 'tunic',
  skin: SKINS.fair,
  hair: HAIR_COLOURS.brown,
  iris: '#7a4a2a',
  cloth: CLOTH_COLOURS.brown,
  trim: GOLD,
  cloak: CLOTH_COLOURS.green,
  metal: STEEL,
  magic: '#7fe3ff',
};

/** Makes a figure from rows of options, such as a race's and a class's. A later row wins. */
export function castFigure(seed: string, ...rows: Options[]): Figure {
  const pick = pickerFor(seed);
  const options: Record<string, readonly unknown[]> = Object.assign({}, ...rows);
  const picked = Object.entries(options).map(([slot, list]) => [slot, pick(slot, list)]);
  return { ...PLAIN, ...Object.fromEntries(picked) };
}
