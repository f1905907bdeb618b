// What a raid is made from, and what is done in it. These two give all the rest.
import type { Role } from '../../battle/races';
import type { ClassId } from '../../heroes/classes';
import type { Name } from '../../heroes/hero';
import type { Appearance } from '../../heroes/look';
import type { Place } from './board';
import type { PerkId } from './perks';
import type { ChiefId, Faction, RaiderId } from './raiders';

/** Enough to name a hero and draw the figure. */
export interface Person {
  name: Name;
  class: ClassId;
  appearance: Appearance;
}

export interface Defender {
  who: ({ kind: 'hero' } & Person) | { kind: 'militia'; role: Role };
  /** Before perks. A wound is taken off here. */
  hp: number;
  might: number;
  /** The race's trait, upgrades, gear and relics. */
  perks: readonly PerkId[];
  /** Chosen for it, if left out. */
  place?: Place;
  /** How much more than another its fall would cost, as the bots weigh it: a blow is about 3. */
  stake?: number;
}

export const CROPS = ['turnip', 'wheat', 'flax', 'pumpkin', 'herbs'] as const;

export interface Field {
  /** None, if it lies fallow. */
  crop?: (typeof CROPS)[number];
  /** As a defender's. */
  stake?: number;
}

export interface Arrival {
  round: number;
  raider: RaiderId;
  lane: number;
}

export interface RaidSetup {
  seed: string;
  squad: readonly Defender[];
  /** For each lane, in the order that they would burn. */
  fields: readonly (readonly Field[])[];
  faction: Faction;
  threat: number;
  chief?: ChiefId;
  /** The lanes that the raiders come by: all three, if left out. */
  lanes?: readonly number[];
  /** Given by a set raid. Otherwise they are drawn from the seed. */
  arrivals?: readonly Arrival[];
  /** For the lich to raise. */
  graves?: readonly Person[];
  /** Held by every raider: a relic's work, or a step of difficulty. */
  raiderPerks?: readonly PerkId[];
  /** A raider whose lane is full takes the nearest that has room. Otherwise it waits. */
  spillsOver?: boolean;
  /** Its chief is an overlord, whose fall wins it at once. No number of losses ends it. */
  isDecisive?: boolean;
  /** Held by those who come by that lane. */
  traps?: readonly { lane: number; perk: PerkId }[];
}

export const ORDER_KINDS = ['attack', 'ability', 'move'] as const;

/** Defenders are numbered from 1 in the squad's order, and raiders after them as they come. */
export type UnitId = number;

export interface Order {
  kind: (typeof ORDER_KINDS)[number];
  unit: UnitId;
  target: Place;
  /** Where a shoved raider lands, or whom a turned blow strikes. */
  to?: Place;
}

/** `end` ends the round, or the placing of the squad. */
export type Step = Order | { kind: 'end' } | { kind: 'retreat' };

export interface RaidRecord {
  setup: RaidSetup;
  steps: readonly Step[];
}
