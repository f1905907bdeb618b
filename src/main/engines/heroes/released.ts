// What a seed draws from. A seed must give the same heroes for ever, so nothing here ever changes:
// a row added to the tables is the player's to choose, and no seed's to draw.
import type { ClassId } from '#shared/heroes/classes';
import type { RaceId } from '#shared/heroes/races';
import type { NameStyle } from '#shared/heroes/syllables';

export const RELEASED_RACES: readonly RaceId[] = [
  'dwarf',
  'hill-dwarf',
  'elf',
  'high-elf',
  'halfling',
  'lightfoot-halfling',
  'human',
  'dragonborn',
  'gnome',
  'rock-gnome',
  'half-elf',
  'half-orc',
  'tiefling',
];

/** For a complete character: a race that has subraces is drawn only as one of them. */
export const WHOLE_RACES: readonly RaceId[] = [
  'hill-dwarf',
  'high-elf',
  'lightfoot-halfling',
  'human',
  'dragonborn',
  'rock-gnome',
  'half-elf',
  'half-orc',
  'tiefling',
];

export const RELEASED_CLASSES: readonly ClassId[] = [
  'barbarian',
  'bard',
  'cleric',
  'druid',
  'fighter',
  'monk',
  'paladin',
  'ranger',
  'rogue',
  'sorcerer',
  'warlock',
  'wizard',
];

/** How many syllables each row of a style had. */
export const RELEASED_SYLLABLES: Partial<Record<NameStyle, readonly number[]>> = {
  dwarven: [10, 8, 6, 5],
  elven: [10, 8, 6, 5],
  halfling: [10, 8, 6, 5],
  human: [10, 8, 6, 5],
  draconic: [10, 8, 6, 5],
  gnomish: [10, 8, 6, 5],
  orcish: [10, 8, 6, 5],
  infernal: [10, 8, 6, 5],
};
