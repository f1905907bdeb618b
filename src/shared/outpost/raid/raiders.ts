import { RACES_OF } from '../../battle/races';
import type { Effect } from './effects';
import type { PerkId } from './perks';

export const FACTIONS = RACES_OF.dark;
export type Faction = (typeof FACTIONS)[number];

/**
 * How a deed finds whom it falls on. `lane`: the first defender in the lane, or else a field.
 * `lob`: whoever is in the back place, or else a field. `place`: whoever stands there, or nobody.
 */
export type Path = 'lane' | 'lob' | 'place';

/** The place that a raider chooses for a deed. */
export type Pick = 'ownLane' | 'rearmost' | 'weakest' | 'fellow' | 'self' | 'room';

export interface Deed {
  path: Path;
  picks: Pick;
  effects: readonly Effect[];
}

const BLOW: Effect = { verb: 'damage', might: 1 };

/** The raiders act in this order. */
// prettier-ignore
const DEED_TABLE = {
  buff: { path: 'place', picks: 'fellow', effects: [{ verb: 'privilege' }, { verb: 'shield', amount: 2 }] },
  strike: { path: 'lane', picks: 'ownLane', effects: [BLOW] },
  sweep: { path: 'place', picks: 'self', effects: [{ verb: 'damage', on: 'frontRow', amount: -2, might: 1 }] },
  shoot: { path: 'place', picks: 'rearmost', effects: [BLOW] },
  hunt: { path: 'place', picks: 'weakest', effects: [BLOW] },
  drain: { path: 'place', picks: 'weakest', effects: [BLOW, { verb: 'heal', on: 'self', amount: 3 }] },
  curse: { path: 'place', picks: 'rearmost', effects: [BLOW, { verb: 'curse' }] },
  plague: { path: 'lane', picks: 'ownLane', effects: [BLOW, { verb: 'disease', on: 'lane' }] },
  torch: { path: 'lob', picks: 'ownLane', effects: [BLOW] },
  summon: { path: 'place', picks: 'room', effects: [{ verb: 'summon', on: 'self' }] },
  windUp: { path: 'place', picks: 'self', effects: [] },
} satisfies Record<string, Deed>;

export type DeedId = keyof typeof DEED_TABLE;
export const DEEDS: Record<DeedId, Deed> = DEED_TABLE;
export const DEED_IDS = Object.keys(DEED_TABLE) as DeedId[];

export interface RaiderRow {
  faction: Faction;
  threat: number;
  hp: number;
  might: number;
  /** `chief` leads a raid; `called` never comes by itself. */
  rank?: 'chief' | 'called';
  stands: 'theirFront' | 'theirBack';
  /** Before each round it walks to a lane where a deed with this path would burn a field. */
  seeks?: Path;
  /** One a round, over and over. A deed that has no target gives way to the next. */
  deeds: readonly DeedId[];
  perks?: readonly PerkId[];
  /** What it summons. One that `raisesHeroes` calls the outpost's own dead first. */
  summons?: 'skeleton';
  raisesHeroes?: true;
}

// prettier-ignore
const TABLE = {
  goblin: { faction: 'orcs', threat: 1, hp: 6, might: 5, stands: 'theirFront', seeks: 'lane', deeds: ['strike'] },
  archer: { faction: 'orcs', threat: 1, hp: 4, might: 5, stands: 'theirBack', deeds: ['shoot'] },
  torchbearer: { faction: 'orcs', threat: 1, hp: 5, might: 5, stands: 'theirBack', seeks: 'lob', deeds: ['torch'] },
  shaman: { faction: 'orcs', threat: 2, hp: 7, might: 5, stands: 'theirBack', deeds: ['buff', 'curse'] },
  brute: { faction: 'orcs', threat: 3, hp: 14, might: 10, stands: 'theirFront', seeks: 'lane', deeds: ['windUp', 'strike'] },

  skeleton: { faction: 'undead', threat: 1, hp: 4, might: 5, stands: 'theirFront', seeks: 'lane', deeds: ['strike'], perks: ['restless'] },
  hunter: { faction: 'undead', threat: 1, hp: 4, might: 4, stands: 'theirBack', deeds: ['hunt'] },
  wisp: { faction: 'undead', threat: 1, hp: 3, might: 4, stands: 'theirBack', seeks: 'lob', deeds: ['torch'] },
  zombie: { faction: 'undead', threat: 2, hp: 11, might: 6, stands: 'theirFront', deeds: ['strike'] },
  necromancer: { faction: 'undead', threat: 3, hp: 9, might: 5, stands: 'theirBack', deeds: ['plague', 'summon'], summons: 'skeleton' },
  revenant: { faction: 'undead', threat: 2, hp: 8, might: 5, rank: 'called', stands: 'theirFront', seeks: 'lane', deeds: ['strike'] },

  warlord: { faction: 'orcs', threat: 5, hp: 20, might: 6, rank: 'chief', stands: 'theirFront', deeds: ['strike', 'sweep'], perks: ['warCry'] },
  firebrand: { faction: 'orcs', threat: 5, hp: 18, might: 5, rank: 'chief', stands: 'theirBack', seeks: 'lob', deeds: ['torch'], perks: ['embers'] },
  lich: { faction: 'undead', threat: 4, hp: 18, might: 5, rank: 'chief', stands: 'theirBack', deeds: ['summon', 'plague'], summons: 'skeleton', raisesHeroes: true },
  vampire: { faction: 'undead', threat: 4, hp: 18, might: 6, rank: 'chief', stands: 'theirFront', deeds: ['drain'], perks: ['thirst'] },
} satisfies Record<string, RaiderRow>;

export type RaiderId = keyof typeof TABLE;
export const RAIDERS: Record<RaiderId, RaiderRow> = TABLE;
export const RAIDER_IDS = Object.keys(TABLE) as RaiderId[];

export const CHIEFS = ['warlord', 'firebrand', 'lich', 'vampire'] as const;
export type ChiefId = (typeof CHIEFS)[number];
