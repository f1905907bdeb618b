import type { ClassId } from '../../heroes/classes';
import type { RaceId } from '../../heroes/races';
import { YEAR_PERKS } from '../year/perks';
import type { Perk } from './effects';

// prettier-ignore
const TRAITS = {
  stout: { hp: 2 },
  fleet: { on: { move: [{ verb: 'damage', on: 'ahead', amount: 1 }] } },
  nimble: { on: { move: [{ verb: 'shield', on: 'self', amount: 2 }] } },
  eager: { on: { start: [{ verb: 'privilege', on: 'self' }] } },
  breath: { on: { ability: [{ verb: 'damage', on: 'ahead', amount: 1 }] } },
  cunning: { on: { ability: [{ verb: 'shield', on: 'self', amount: 1 }] } },
  kindly: { on: { ability: [{ verb: 'heal', on: 'neighbours', amount: 1 }] } },
  relentless: { risesWith: 1 },
  rebuke: { on: { struck: [{ verb: 'damage', amount: 1 }] } },
} satisfies Record<string, Perk>;

export const TRAIT_OF: Record<RaceId, keyof typeof TRAITS> = {
  dwarf: 'stout',
  'hill-dwarf': 'stout',
  elf: 'fleet',
  'high-elf': 'fleet',
  halfling: 'nimble',
  'lightfoot-halfling': 'nimble',
  human: 'eager',
  dragonborn: 'breath',
  gnome: 'cunning',
  'rock-gnome': 'cunning',
  'half-elf': 'kindly',
  'half-orc': 'relentless',
  tiefling: 'rebuke',
};

/** Four to a class, in the order of `UPGRADES_OF`. */
// prettier-ignore
const UPGRADES = {
  bloodlust: { on: { kill: [{ verb: 'heal', on: 'self', amount: 2 }] } },
  fury: { on: { struck: [{ verb: 'privilege', on: 'self' }] } },
  cleave: { on: { attack: [{ verb: 'damage', on: 'beside', amount: 1 }] } },
  undying: { risesWith: 6, attack: 1 },

  encore: { rest: -1, attack: 1 },
  mockery: { on: { attack: [{ verb: 'disease' }, { verb: 'mark', amount: 1 }] } },
  anthem: { on: { ability: [{ verb: 'privilege', on: 'neighbours' }] } },
  lullaby: { on: { ability: [{ verb: 'damage', on: 'ahead', amount: 3 }, { verb: 'root', on: 'ahead' }] } },

  blessing: { on: { ability: [{ verb: 'privilege', when: 'friend' }] } },
  sanctuary: { on: { ability: [{ verb: 'shield', on: 'neighbours', amount: 2 }] } },
  beacon: { might: 1, on: { round: [{ verb: 'heal', on: 'neighbours', amount: 2 }] } },
  radiance: { on: { ability: [{ verb: 'damage', on: 'frontRow', amount: 2 }] } },

  thorns: { on: { ability: [{ verb: 'damage', on: 'lane', amount: 2 }] } },
  barkskin: { armour: 2, attack: 1 },
  overgrowth: { rest: -1, attack: 1 },
  spores: { on: { attack: [{ verb: 'damage', on: 'lane', amount: 1 }, { verb: 'disease', on: 'lane' }] } },

  riposte: { on: { struck: [{ verb: 'damage', amount: 2 }] } },
  secondWind: { on: { ability: [{ verb: 'heal', on: 'self', amount: 3 }, { verb: 'privilege', on: 'self' }] } },
  bulwark: { armour: 1 },
  charge: { on: { move: [{ verb: 'damage', on: 'ahead', amount: 3 }] } },

  flurry: { on: { attack: [{ verb: 'damage', amount: 1 }] } },
  windStep: { on: { move: [{ verb: 'damage', on: 'ahead', amount: 2 }, { verb: 'ready', on: 'self' }] } },
  stunningPalm: { might: 2, on: { ability: [{ verb: 'root' }] } },
  whirlwind: { on: { ability: [{ verb: 'damage', on: 'beside', amount: 2 }] } },

  layOnHands: { might: 1, on: { ability: [{ verb: 'heal', on: 'neighbours', amount: 2 }] } },
  zeal: { on: { kill: [{ verb: 'privilege', on: 'self' }] } },
  aura: { on: { round: [{ verb: 'shield', on: 'neighbours', amount: 2 }] } },
  judgement: { on: { kill: [{ verb: 'ready', on: 'self' }] } },

  longbow: { reach: 'anyRaider', on: { start: [{ verb: 'privilege', on: 'self' }] } },
  snare: { on: { ability: [{ verb: 'root' }] } },
  volley: { attack: 1, on: { ability: [{ verb: 'damage', on: 'beside', amount: 2 }] } },
  quarry: { attack: 1, on: { attack: [{ verb: 'mark', amount: 1 }] } },

  knives: { reach: 'ranged', attack: 2, on: { move: [{ verb: 'privilege', on: 'self' }] } },
  venom: { on: { attack: [{ verb: 'damage', amount: 3 }, { verb: 'disease' }] } },
  assassin: { might: 2, on: { kill: [{ verb: 'ready', on: 'self' }] } },
  shadow: { might: 2, aim: 'anyRaider', on: { ability: [{ verb: 'shield', on: 'self', amount: 3 }] } },

  distantSpell: { might: 1, aim: 'anyRaider' },
  scales: { armour: 1 },
  wildfire: { on: { kill: [{ verb: 'damage', on: 'beside', amount: 2 }] } },
  quickened: { rest: -1 },

  darkBlessing: { on: { kill: [{ verb: 'shield', on: 'self', amount: 3 }] } },
  goad: { on: { ability: [{ verb: 'privilege' }] } },
  agony: { on: { ability: [{ verb: 'damage', might: 1 }] } },
  pact: { rest: -1 },

  nightmare: { on: { ability: [{ verb: 'mark', amount: 2 }] } },
  ward: { on: { ability: [{ verb: 'shield', on: 'friends', amount: 1 }] } },
  deepSleep: { might: 2, aim: 'anyRaider', on: { ability: [{ verb: 'disease', on: 'beside' }] } },
  missiles: { on: { ability: [{ verb: 'damage', on: 'foes', amount: 1 }] } },
} satisfies Record<string, Perk>;

type Pair = readonly [keyof typeof UPGRADES, keyof typeof UPGRADES];

/** What level 2 offers, and what level 3 does. A hero takes one of each pair. */
// prettier-ignore
export const UPGRADES_OF: Record<ClassId, readonly [Pair, Pair]> = {
  barbarian: [['bloodlust', 'fury'], ['cleave', 'undying']],
  bard: [['encore', 'mockery'], ['anthem', 'lullaby']],
  cleric: [['blessing', 'sanctuary'], ['beacon', 'radiance']],
  druid: [['thorns', 'barkskin'], ['overgrowth', 'spores']],
  fighter: [['riposte', 'secondWind'], ['bulwark', 'charge']],
  monk: [['flurry', 'windStep'], ['stunningPalm', 'whirlwind']],
  paladin: [['layOnHands', 'zeal'], ['aura', 'judgement']],
  ranger: [['longbow', 'snare'], ['volley', 'quarry']],
  rogue: [['knives', 'venom'], ['assassin', 'shadow']],
  sorcerer: [['distantSpell', 'scales'], ['wildfire', 'quickened']],
  warlock: [['darkBlessing', 'goad'], ['agony', 'pact']],
  wizard: [['nightmare', 'ward'], ['deepSleep', 'missiles']],
};

const RAIDERS_OWN = {
  restless: { risesWith: 2 },
  warCry: { on: { round: [{ verb: 'privilege', on: 'neighbours' }] } },
  embers: { on: { struck: [{ verb: 'damage', amount: 1 }] } },
  thirst: { on: { kill: [{ verb: 'heal', on: 'self', amount: 6 }] } },
} satisfies Record<string, Perk>;

const TABLE = { ...TRAITS, ...UPGRADES, ...RAIDERS_OWN, ...YEAR_PERKS };

export type PerkId = keyof typeof TABLE;
export const PERKS: Record<PerkId, Perk> = TABLE;
export const PERK_IDS = Object.keys(TABLE) as PerkId[];
