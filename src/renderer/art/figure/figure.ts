import type { Palette } from './palette';
import type { ARMOUR } from './parts/armour';
import type { BACKS, TAILS } from './parts/backs';
import type { BEARDS } from './parts/beards';
import type { CLOTHES } from './parts/clothes';
import type { EARS, HORNS } from './parts/ears';
import type { EYES, Mood } from './parts/faces';
import type { HAIR } from './parts/hair';
import type { HATS } from './parts/hats';
import type { HEADS, MARKS } from './parts/heads';
import type { HELMETS } from './parts/helmets';
import type { SHIELDS } from './parts/shields';
import type { WeaponPart } from './parts/weapons';

export interface Build {
  /** Of the whole figure, with what it holds. */
  size: number;
  /** Of the body and the limbs. The head keeps its shape, so that every hat fits. */
  wide: number;
  tall: number;
  /** In degrees. */
  stoop: number;
}

export const BUILDS = {
  medium: { size: 1, wide: 1, tall: 1, stoop: 0 },
  slender: { size: 1, wide: 0.9, tall: 1.1, stoop: 0 },
  burly: { size: 1.03, wide: 1.22, tall: 1.04, stoop: 2 },
  stout: { size: 0.97, wide: 1.25, tall: 0.82, stoop: 0 },
  small: { size: 0.86, wide: 0.98, tall: 0.84, stoop: 0 },
  tiny: { size: 0.82, wide: 0.9, tall: 0.76, stoop: 0 },
  scrawny: { size: 0.92, wide: 0.92, tall: 0.84, stoop: 7 },
  shambling: { size: 1, wide: 1, tall: 1, stoop: 9 },
} satisfies Record<string, Build>;

/** Which parts a figure is made of, and its colours. */
export interface Figure extends Palette {
  build: keyof typeof BUILDS;
  head: keyof typeof HEADS;
  eyes: keyof typeof EYES;
  /** The face that it wears at rest. */
  mood: Mood;
  ears?: keyof typeof EARS;
  horns?: keyof typeof HORNS;
  mark?: keyof typeof MARKS;
  hairstyle?: keyof typeof HAIR;
  beard?: keyof typeof BEARDS;
  hat?: keyof typeof HATS | keyof typeof HELMETS;
  outfit: keyof typeof CLOTHES | keyof typeof ARMOUR;
  isBarefoot?: boolean;
  back?: readonly (keyof typeof BACKS)[];
  tail?: keyof typeof TAILS;
  weapon?: WeaponPart;
  /** What it strikes with, if not with `weapon`: an archer's knife. */
  sidearm?: WeaponPart;
  /** The other hand holds a shield or a second weapon. */
  shield?: keyof typeof SHIELDS;
  secondWeapon?: WeaponPart;
}
