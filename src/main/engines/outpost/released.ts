// What a seed draws from. A seed must give the same raids and spoils for ever, so nothing here ever
// changes: a row added to the tables is no seed's to draw.
import type { ChiefId, RaiderId } from '#shared/outpost/raid/raiders';
import type { RelicId } from '#shared/outpost/year/relics';

// prettier-ignore
export const RELEASED_RAIDERS: readonly RaiderId[] = [
  'goblin', 'archer', 'torchbearer', 'shaman', 'brute',
  'skeleton', 'hunter', 'wisp', 'zombie', 'necromancer',
];

export const RELEASED_CHIEFS: readonly ChiefId[] = ['warlord', 'firebrand', 'lich', 'vampire'];

// prettier-ignore
export const RELEASED_RELICS: readonly RelicId[] = [
  'warHorn', 'brambleCloak', 'wolfTooth', 'dancingShoes', 'boarSpear', 'hourglass',
  'mourningBell', 'thunderstone', 'longPikes', 'prayerBeads', 'huntersChalk', 'phoenixFeather',
  'oldBanner', 'strawDoll', 'blackCandle', 'scarecrow', 'sunStone', 'bountyRoll',
  'seedChest', 'fiddle', 'cauldron', 'willowBark', 'primer', 'trappersKit',
];
