import type { Place } from './board';
import type { DeedId } from './raiders';
import type { Order, UnitId } from './setup';

/**
 * The first three are won: every raider fell, five rounds passed with one loss at most, or the chief
 * of a decisive raid fell. A raid is `burnt` at the second field, and `plundered` when those who get
 * away make up the losses.
 */
export const ENDINGS = [
  'beaten',
  'held',
  'routed',
  'burnt',
  'plundered',
  'chiefLeft',
  'overrun',
  'retreated',
] as const;
export type Ending = (typeof ENDINGS)[number];

export function isWon(ending: Ending | undefined): ending is 'beaten' | 'held' | 'routed' {
  return ending === 'beaten' || ending === 'held' || ending === 'routed';
}

export type Status =
  | 'shield'
  | 'privilege'
  | 'curse'
  | 'disease'
  | 'ready'
  | 'mark'
  | 'root'
  | 'sleep'
  | 'guard'
  | 'turn';

/** One thing that happened. An `order` or a `deed` is followed by what came of it. */
export type RaidEvent =
  | { kind: 'round'; round: number }
  | { kind: 'arrive'; unit: UnitId; place: Place }
  | { kind: 'order'; unit: UnitId; order: Order }
  /** `lands` is the place that it comes down on; none, if it goes on to the fields. */
  | { kind: 'deed'; unit: UnitId; deed: DeedId; lane: number; lands?: Place; damage: number }
  | { kind: 'step'; unit: UnitId; from: Place; to: Place }
  /** `amount` is the whole blow, of which a shield took `absorbed`. */
  | { kind: 'hit'; unit: UnitId; by: UnitId; amount: number; absorbed: number; hp: number }
  | { kind: 'heal'; unit: UnitId; amount: number; hp: number }
  | { kind: 'status'; unit: UnitId; status: Status; amount: number }
  | { kind: 'fall'; unit: UnitId; by: UnitId }
  | { kind: 'rise'; unit: UnitId; hp: number }
  | { kind: 'miss'; unit: UnitId }
  /** With no `by`, the field was left to the raiders. */
  | { kind: 'burn'; lane: number; field: number; by?: UnitId }
  | { kind: 'grow'; lane: number; days: number }
  | { kind: 'over'; ending: Ending };
