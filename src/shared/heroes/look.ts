import type { ClassId } from './classes';
import type { RaceId } from './races';
import type { DragonColor } from './srd/dragons';
import type { ArmorId, WeaponId } from './srd/equipment/index';

/** What the player can choose of a hero's looks. Files hold these ids, so none is ever removed. */
// prettier-ignore
export const LOOK_OPTIONS = {
  hairstyle: ['none', 'short', 'tousled', 'curly', 'topknot', 'mohawk', 'bob', 'long', 'ponytail', 'braid'],
  beard: ['none', 'moustache', 'goatee', 'short', 'long', 'braided'],
  eyes: ['plain', 'lashed', 'heavy', 'feral'],
  hat: ['on', 'off'],
  hair: ['black', 'brown', 'chestnut', 'ginger', 'blond', 'grey', 'white', 'blue', 'rose'],
  skin: ['pale', 'fair', 'tan', 'brown', 'dark', 'moss', 'sage', 'ash', 'crimson', 'violet', 'azure', 'amber'],
  cloth: ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'wine', 'brown', 'black', 'white'],
} as const;

export type LookSlot = keyof typeof LOOK_OPTIONS;

/** What is left out follows from the hero's id, race and class. */
export type Look = { [Slot in LookSlot]?: (typeof LOOK_OPTIONS)[Slot][number] };

export type BodyArmorId = Exclude<ArmorId, 'shield'>;

/** A player's own item stands here as the nearest one from the tables. */
export interface Gear {
  armor?: BodyArmorId;
  hasShield: boolean;
  mainHand?: WeaponId;
  offHand?: WeaponId;
}

/** All that a hero's figure is drawn from. */
export interface Appearance {
  /** The hero's id, which is saved and never changes, seeds the face and the colours. */
  id: string;
  race?: RaceId;
  class?: ClassId;
  /** A dragonborn's ancestor. */
  dragon?: DragonColor;
  /** A hero with no level has none, and is drawn with what the class usually carries. */
  gear?: Gear;
  look?: Look;
}
