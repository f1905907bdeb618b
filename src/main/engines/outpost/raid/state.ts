import { COLUMN, columnOf, isOurs, laneOf, placeAt, type Place } from '#shared/outpost/raid/board';
import type { Ability, Aim, Stat, Trigger } from '#shared/outpost/raid/effects';
import type { Ending, RaidEvent } from '#shared/outpost/raid/events';
import type { PerkId } from '#shared/outpost/raid/perks';
import type { DeedId, Path, RaiderRow } from '#shared/outpost/raid/raiders';
import type { Arrival, RaidSetup, UnitId } from '#shared/outpost/raid/setup';
import type { Who } from '#shared/outpost/raid/views';
import type { Action } from './actions';

/** All of a unit that a raid never changes, with its perks folded in. */
export interface Kit extends Record<Stat, number> {
  id: UnitId;
  who: Who;
  /** A raider's. */
  row: RaiderRow | undefined;
  isChief: boolean;
  seeks: Path | undefined;
  reach: Aim;
  ability: Ability | undefined;
  perks: readonly PerkId[];
  /** `attack` and `ability` begin with the order's own effects. */
  on: Record<Trigger, readonly Action[]>;
  /** A defender's, from the setup. */
  stake: number;
}

export interface Intent {
  deed: DeedId;
  target: Place;
  /** Turned on another raider's place. */
  isTurned: boolean;
}

export interface Unit {
  readonly kit: Kit;
  place: Place;
  hp: number;
  shield: number;
  marks: number;
  guard: number | undefined;
  isPrivileged: boolean;
  isDiseased: boolean;
  hasRisen: boolean;
  hasActed: boolean;
  /** The first round in which a defender's ability is ready, or in which a raider is awake. */
  readyIn: number;
  /** How many deeds of its row a raider has been through. */
  deedsDone: number;
  intent: Intent | undefined;
}

/**
 * A raid at one moment. The rules change it in place, and whoever keeps the old one copies it
 * first. Its lists are replaced and never changed, so that a copy can share them.
 */
export interface Raid {
  readonly setup: RaidSetup;
  /** 0 while the squad is being placed. */
  round: number;
  readonly places: (Unit | undefined)[];
  /** Everyone who has taken the field, by id from 1. */
  cast: readonly Kit[];
  /** The raiders, in the order that they act. */
  turns: readonly UnitId[];
  /** Those still to come. A player sees only the next round's. */
  arrivals: readonly Arrival[];
  /** For each lane: the fields burnt, and the days that its crops have gained. */
  burnt: readonly number[];
  growth: readonly number[];
  ending: Ending | undefined;
  /** Where to tell what happens, if anyone is listening. */
  events: RaidEvent[] | undefined;
}

// Spelled out, since the bots copy millions of raids and a spread takes three times as long.
export function copyOf(raid: Raid, events?: RaidEvent[]): Raid {
  const places = raid.places.slice();
  for (let place = 0; place < places.length; place++) {
    const unit = places[place];
    if (!unit) continue;
    places[place] = {
      kit: unit.kit,
      place,
      hp: unit.hp,
      shield: unit.shield,
      marks: unit.marks,
      guard: unit.guard,
      isPrivileged: unit.isPrivileged,
      isDiseased: unit.isDiseased,
      hasRisen: unit.hasRisen,
      hasActed: unit.hasActed,
      readyIn: unit.readyIn,
      deedsDone: unit.deedsDone,
      intent: unit.intent,
    };
  }
  const { setup, round, cast, turns, arrivals, burnt, growth, ending } = raid;
  return { setup, round, places, cast, turns, arrivals, burnt, growth, ending, events };
}

export function unitOf(raid: Raid, id: UnitId): Unit | undefined {
  return raid.places.find((unit) => unit !== undefined && unit.kit.id === id);
}

export function unitsWhere(raid: Raid, fits: (unit: Unit) => boolean): Unit[] {
  const units = [];
  for (const unit of raid.places) if (unit && fits(unit)) units.push(unit);
  return units;
}

export function isDefender(unit: Unit): boolean {
  return unit.kit.row === undefined;
}

export function isRaider(unit: Unit): boolean {
  return unit.kit.row !== undefined;
}

export function firstDefender(raid: Raid, lane: number): Unit | undefined {
  return raid.places[placeAt(lane, COLUMN.front)] ?? raid.places[placeAt(lane, COLUMN.back)];
}

export function firstRaider(raid: Raid, lane: number): Unit | undefined {
  const { places } = raid;
  return places[placeAt(lane, COLUMN.theirFront)] ?? places[placeAt(lane, COLUMN.theirBack)];
}

/** Side by side or one behind the other, and on the same side. */
export function areNeighbours(one: Place, other: Place): boolean {
  const apart = Math.abs(laneOf(one) - laneOf(other)) + Math.abs(columnOf(one) - columnOf(other));
  return apart === 1 && isOurs(one) === isOurs(other);
}

export function fieldsLeft(raid: Raid, lane: number): number {
  return (raid.setup.fields[lane]?.length ?? 0) - (raid.burnt[lane] ?? 0);
}

/** Whoever stands there takes the mover's place. */
export function swap(raid: Raid, unit: Unit, to: Place): void {
  const from = unit.place;
  const other = raid.places[to];
  raid.places[from] = other;
  raid.places[to] = unit;
  unit.place = to;
  raid.events?.push({ kind: 'step', unit: unit.kit.id, from, to });
  if (!other) return;
  other.place = from;
  raid.events?.push({ kind: 'step', unit: other.kit.id, from: to, to: from });
}
