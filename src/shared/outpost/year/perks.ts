// What the year brings into a raid: gear, traps, and the relics that work in a fight.
import type { Perk } from '../raid/effects';

// prettier-ignore
export const YEAR_PERKS = {
  weapon: { attack: 2 },
  charm: { might: 2 },
  armour: { hp: 4, armour: 2 },

  stakes: { on: { start: [{ verb: 'pay', on: 'self', amount: 5 }] } },
  nets: { on: { start: [{ verb: 'disease', on: 'self' }] } },

  seasoned: { hp: 2, might: 1 },
  veteran: { hp: 5, might: 2 },
  dread: { hp: 8, might: 2 },
  hardy: { hp: 1 },
  overlord: { hp: 17, cover: 1 },

  warHorn: { on: { start: [{ verb: 'privilege', on: 'self' }] } },
  brambleCloak: { on: { struck: [{ verb: 'damage', amount: 1 }] } },
  wolfTooth: { on: { kill: [{ verb: 'heal', on: 'self', amount: 4 }] } },
  dancingShoes: { on: { move: [{ verb: 'shield', on: 'self', amount: 3 }] } },
  boarSpear: { on: { move: [{ verb: 'damage', on: 'ahead', amount: 2 }] } },
  hourglass: { on: { move: [{ verb: 'ready', on: 'self' }, { verb: 'privilege', on: 'self' }] } },
  mourningBell: { on: { fall: [{ verb: 'privilege', on: 'friends' }, { verb: 'shield', on: 'friends', amount: 3 }] } },
  thunderstone: { on: { kill: [{ verb: 'damage', on: 'lane', amount: 1 }] } },
  longPikes: { reach: 'ranged' },
  prayerBeads: { on: { ability: [{ verb: 'heal', on: 'self', amount: 3 }] } },
  huntersChalk: { on: { ability: [{ verb: 'mark', amount: 1, when: 'foe' }] } },
  phoenixFeather: { risesWith: 5 },
  oldBanner: { on: { attack: [{ verb: 'mark', amount: 1 }] } },
  strawDoll: { on: { fall: [{ verb: 'disease', on: 'neighbours' }] } },
  blackCandle: { on: { kill: [{ verb: 'damage', on: 'self', amount: 8 }] } },
} satisfies Record<string, Perk>;
