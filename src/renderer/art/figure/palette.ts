import type { Shape } from '../shapes';

/** The colours that differ from one figure to the next. */
export interface Palette {
  skin: string;
  hair: string;
  iris: string;
  cloth: string;
  /** Hems, emblems and plumes. */
  trim: string;
  /** Capes and hoods. */
  cloak: string;
  metal: string;
  /** Gems and spells. */
  magic: string;
}

/** A part of a figure, drawn in its colours. */
export type Part = (colours: Palette) => Shape[];

export const STEEL = '#c6d3e1';
export const IRON = '#858b9c';
export const GOLD = '#f7c443';
export const WOOD = '#a86c3a';
export const LEATHER = '#96603a';
export const DARK_LEATHER = '#5c3b2e';
export const BONE = '#f3ecd6';
export const LINEN = '#f6eedd';
export const FUR = '#d9c3a0';
export const RED = '#d8433b';
export const LEAF = '#6dbb4a';
export const WHITE = '#ffffff';

export const SKINS = {
  pale: '#ffe3cb',
  fair: '#fbcda4',
  tan: '#e8ab78',
  brown: '#bd7d52',
  dark: '#8d5a3f',
  moss: '#8fbc4f',
  sage: '#7fac72',
  ash: '#aab4c0',
  crimson: '#dc5f55',
  violet: '#ad82d0',
  azure: '#6aa5dc',
  amber: '#e5ac45',
};

export const HAIR_COLOURS = {
  black: '#41384f',
  brown: '#74462c',
  chestnut: '#a3572e',
  ginger: '#e2702c',
  blond: '#f6cf5f',
  grey: '#a9adba',
  white: '#f3f1f6',
  blue: '#4c6fc4',
  rose: '#e478a4',
};

export const CLOTH_COLOURS = {
  red: '#cc3f3f',
  orange: '#e5852f',
  yellow: '#e6b93f',
  green: '#459a52',
  teal: '#2a9d9a',
  blue: '#3d6fd1',
  purple: '#7c4cb5',
  wine: '#93305c',
  brown: '#94683f',
  black: '#4a4560',
  white: '#eee9df',
};
