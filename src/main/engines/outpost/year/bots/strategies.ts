// How a bot runs the outpost between raids.
import type { ClassId } from '#shared/heroes/classes';
import type { PerkId } from '#shared/outpost/raid/perks';
import type { AnimalId, BuildingId } from '#shared/outpost/year/goods';
import type { RelicId } from '#shared/outpost/year/relics';

export type Want = 'field' | 'hero' | 'gear' | AnimalId | BuildingId;

/** So many of a thing in all, unless it is past the last day on which one is worth its price. */
type Wish = readonly [want: Want, count: number, lastDay?: number];

export interface Strategy {
  /** In the order that they are bought. */
  wishes: readonly Wish[];
  /**
   * Saves up for the next wish, stores food for the winter, and weighs the tavern's heroes. One
   * that does not takes what is in reach now.
   */
  looksAhead: boolean;
  heedsScouts: boolean;
}

const ARMY: Wish[] = [
  ['hero', 4],
  ['barracks', 1],
  ['hero', 5],
  ['gear', 5],
  ['watchtower', 1],
  ['gear', 10],
];

// prettier-ignore
const FARM: Wish[] = [
  ['field', 9], ['sheep', 2], ['cow', 1], ['granary', 1], ['chapel', 1], ['infirmary', 1],
];

function planning(...wishes: Wish[]): Strategy {
  return { wishes, looksAhead: true, heedsScouts: true };
}

// prettier-ignore
export const STRATEGIES = {
  best: planning(['field', 6, 20], ['hero', 2], ['field', 8, 22], ['sheep', 2, 22], ['hero', 3], ['field', 9, 22], ['sheep', 3, 22], ...ARMY),
  planter: planning(['field', 9, 22], ['hero', 3], ['granary', 1, 26], ...ARMY),
  herder: planning(['cow', 1, 20], ['field', 6, 20], ['hero', 2], ['cow', 2, 22], ['sheep', 1, 22], ['field', 9, 26], ...ARMY),
  captain: planning(['field', 6, 20], ['hero', 3], ['field', 9, 26], ['granary', 1, 30], ...ARMY),
  allFarm: planning(...FARM),
  allArmy: planning(...ARMY),
  greedy: { wishes: [['field', 9, 20], ...ARMY], looksAhead: false, heedsScouts: true },
} satisfies Record<string, Strategy>;

/** From the best. Those that are left out come last. */
// prettier-ignore
export const FAVOURITE_RELICS: readonly RelicId[] = [
  'brambleCloak', 'warHorn', 'huntersChalk', 'hourglass', 'thunderstone', 'strawDoll', 'blackCandle',
  'sunStone', 'seedChest', 'cauldron', 'boarSpear', 'trappersKit', 'prayerBeads', 'mourningBell',
  'wolfTooth', 'dancingShoes', 'longPikes', 'bountyRoll', 'primer', 'willowBark',
];

/** One of each pair. */
// prettier-ignore
export const FAVOURITE_UPGRADES: readonly PerkId[] = [
  'fury', 'cleave', 'encore', 'anthem', 'sanctuary', 'radiance', 'thorns', 'spores', 'riposte',
  'charge', 'windStep', 'whirlwind', 'zeal', 'judgement', 'snare', 'volley', 'knives', 'assassin',
  'distantSpell', 'wildfire', 'goad', 'agony', 'nightmare', 'missiles',
];

/** What a class is worth to a company beside the others, in points of might. */
export const CLASS_WORTH: Partial<Record<ClassId, number>> = {
  warlock: 2,
  sorcerer: 2,
  barbarian: 1,
  fighter: 1,
  bard: -1,
  paladin: -1,
  rogue: -1,
};
