import type { Boon } from './rules';

interface Relic extends Boon {
  /** Of no use after the frost. */
  isForCrops?: true;
}

const TABLE = {
  warHorn: { gives: { perk: 'warHorn', to: 'squad' } },
  brambleCloak: { gives: { perk: 'brambleCloak', to: 'squad' } },
  wolfTooth: { gives: { perk: 'wolfTooth', to: 'squad' } },
  dancingShoes: { gives: { perk: 'dancingShoes', to: 'squad' } },
  boarSpear: { gives: { perk: 'boarSpear', to: 'squad' } },
  hourglass: { gives: { perk: 'hourglass', to: 'squad' } },
  mourningBell: { gives: { perk: 'mourningBell', to: 'squad' } },
  thunderstone: { gives: { perk: 'thunderstone', to: 'squad' } },
  longPikes: { gives: { perk: 'longPikes', to: 'squad' } },
  prayerBeads: { gives: { perk: 'prayerBeads', to: 'squad' } },
  huntersChalk: { gives: { perk: 'huntersChalk', to: 'squad' } },
  phoenixFeather: { gives: { perk: 'phoenixFeather', to: 'wounded' } },
  oldBanner: { gives: { perk: 'oldBanner', to: 'militia' } },
  strawDoll: { gives: { perk: 'strawDoll', to: 'raiders' } },
  blackCandle: { gives: { perk: 'blackCandle', to: 'raiders' } },

  scarecrow: { rules: { fireproofCrops: 1 }, isForCrops: true },
  sunStone: { rules: { lastGrowingDay: 6 }, isForCrops: true },
  bountyRoll: { rules: { bounty: 1 } },
  seedChest: { rules: { freeSeed: 1 }, isForCrops: true },
  fiddle: { rules: { forgivesGetaways: 1 } },
  cauldron: { rules: { freeMouths: 2 } },
  willowBark: { rules: { woundHp: -3, woundDays: -2 } },
  primer: { rules: { schooling: 1 } },
  trappersKit: { rules: { freeTraps: 1 } },
} satisfies Record<string, Relic>;

export type RelicId = keyof typeof TABLE;
export const RELICS: Record<RelicId, Relic> = TABLE;
export const RELIC_IDS = Object.keys(TABLE) as RelicId[];
