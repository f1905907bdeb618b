// The short lists that the rule tables draw on.
export const SUBCLASS_IDS = [
  'berserker',
  'lore',
  'life',
  'land',
  'champion',
  'open-hand',
  'devotion',
  'hunter',
  'thief',
  'draconic',
  'fiend',
  'evocation',
] as const;
export type SubclassId = (typeof SUBCLASS_IDS)[number];

export const ENEMIES = [
  'aberrations',
  'beasts',
  'celestials',
  'constructs',
  'dragons',
  'elementals',
  'fey',
  'fiends',
  'giants',
  'monstrosities',
  'oozes',
  'plants',
  'undead',
  'humanoids',
] as const;
export type Enemy = (typeof ENEMIES)[number];

export const TERRAINS = [
  'arctic',
  'coast',
  'desert',
  'forest',
  'grassland',
  'mountain',
  'swamp',
] as const;
export type Terrain = (typeof TERRAINS)[number];

export type Sense = 'darkvision' | 'blindsense' | 'devils-sight';

export const RESTS = ['short', 'long'] as const;
export type Rest = (typeof RESTS)[number];

/**
 * A way to cast a spell other than freely with slots: at will, once between long or short rests
 * without a slot, once between long rests with one, or only as a ritual.
 */
export type SpellUse = 'atWill' | 'longRest' | 'shortRest' | 'longRestWithSlot' | 'ritual';
