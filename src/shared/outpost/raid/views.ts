import type { Role } from '../../battle/races';
import type { Place } from './board';
import type { Ability, Aim, Stat } from './effects';
import type { Ending, RaidEvent } from './events';
import type { PerkId } from './perks';
import type { ChiefId, DeedId, Faction, Path, RaiderId } from './raiders';
import type { Field, Order, Person, Step, UnitId } from './setup';

export type Who =
  | ({ kind: 'hero' } & Person)
  | { kind: 'militia'; role: Role }
  /** `risen` is the dead hero whom the lich has raised. */
  | { kind: 'raider'; raider: RaiderId; risen?: Person };

/** A unit at full strength, with its perks counted in. */
export interface Profile extends Record<Stat, number> {
  who: Who;
  reach: Aim;
  ability?: Ability;
  perks: readonly PerkId[];
}

export interface UnitView {
  id: UnitId;
  place: Place;
  hp: number;
  shield: number;
  marks: number;
  isGuarding: boolean;
  isPrivileged: boolean;
  isDiseased: boolean;
  isAsleep: boolean;
  /** It would get up again, if it fell now. */
  willRise: boolean;
  hasActed: boolean;
  /** Rounds until its ability is ready: 0 is now. */
  restsFor: number;
}

export interface IntentView {
  unit: UnitId;
  deed: DeedId;
  path: Path;
  /** Where the raider stands, and where it aims. */
  from: Place;
  target: Place;
  /** Where it would come down; nowhere, if it would go on to the lane's fields. */
  lands?: Place;
  /** With privilege and disease, and before the victim's armour or shield. */
  damage: number;
  /** Whom it would hurt, and for exactly how much. */
  hits: { unit: UnitId; amount: number }[];
  /** `forestalled`: the raider falls, or the raid ends, before its turn. */
  result: 'lands' | 'burns' | 'misses' | 'forestalled';
}

export interface FieldRef {
  lane: number;
  field: number;
}

/** How the round would end, were no more orders given. */
export interface Forecast {
  /** In the order that the raiders act. */
  intents: IntentView[];
  /** Of everyone who is on the field now: 0 for those who would fall. */
  hp: Record<UnitId, number>;
  /** Of both sides. */
  falls: UnitId[];
  burns: FieldRef[];
  /** With those of earlier rounds. */
  losses: number;
  ending?: Ending;
}

export interface OrderOption {
  order: Order;
  /** What the order itself would do. */
  events: RaidEvent[];
  forecast: Forecast;
}

export interface Outcome {
  ending: Ending;
  isWon: boolean;
  /** One for winning, one for having no loss, and one if nobody fell. Three are a perfect defence. */
  stars: number;
  score: number;
  round: number;
  /** Defenders. */
  fallen: { unit: UnitId; by: UnitId; round: number }[];
  burnt: (FieldRef & { by?: UnitId; round: number })[];
  gotAway: UnitId[];
  /** For each lane, the days that its crops have gained or lost. */
  growth: readonly number[];
}

export interface RaidView {
  seed: string;
  faction: Faction;
  threat: number;
  chief?: ChiefId;
  /** As in the setup. */
  isDecisive?: boolean;
  /** 0 while the squad is being placed. */
  round: number;
  /** Everyone who has taken the field, or would in a forecast. A unit's id is its index plus 1. */
  cast: Profile[];
  /** Those who stand on it. */
  units: UnitView[];
  fields: (Field & { isBurnt: boolean })[][];
  /** Who comes at the start of the next round, and how many more come later. */
  incoming: { raider: RaiderId; lane: number }[];
  later: number;
  /** Fields burnt, and raiders who have got away. */
  losses: number;
  forecast: Forecast;
  /** Every legal order. */
  options: OrderOption[];
  canUndo: boolean;
  /** All that has happened, of which the last `latest` came of the last step. */
  log: RaidEvent[];
  latest: number;
  outcome?: Outcome;
}

export type Reason =
  | { kind: 'begin' | 'end' | 'wins' | 'stands' }
  | { kind: 'savesField'; lane: number }
  /** `prepares` is for the order of that unit, which comes next. */
  | { kind: 'saves' | 'kills' | 'wears' | 'prepares'; unit: UnitId }
  | { kind: 'spares'; hp: number };

export interface Hint {
  /** The rest of the round. The reason is for the first of them. */
  steps: Step[];
  reason: Reason;
  /** After all of them. */
  forecast: Forecast;
}
