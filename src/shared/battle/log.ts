import { MAX_SQUAD, type Setup } from './figures';
import type { Ability, Action, Race, Role, Side, Winner } from './races';

export const MAX_ROUNDS = 1000;
export const MAX_MOVES = MAX_ROUNDS * 2 * MAX_SQUAD;

export const LOG_FORMATS = ['text', 'json', 'csv'] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

export const OPPONENTS = ['random', 'clever'] as const;
export type Opponent = (typeof OPPONENTS)[number];

export interface UnitInfo {
  /** Such as `light-archer-2`. */
  id: string;
  side: Side;
  race: Race;
  role: Role;
  /** Its place among those of its role, unless it is the only one. */
  number?: number;
  fullHp: number;
}

/** One move. A wait has no ability, target or `targetHp`. */
export interface Move {
  round: number;
  actor: string;
  action: Action;
  ability?: Ability;
  target?: string;
  /** The whole blow, also when less HP was left. */
  damage: number;
  /** What an attack's damage is the product of: its figure, then any multipliers. */
  factors: number[];
  targetHp?: number;
  died: boolean;
}

/** Says that a player chose one side's moves, and against whom. */
export interface Command {
  side: Side;
  opponent: Opponent;
}

/** A battle so far. Its one list of moves feeds the screen, the logs and the statistics. */
export interface BattleLog {
  seed: string;
  setup: Setup;
  command?: Command;
  units: UnitInfo[];
  moves: Move[];
  winner?: Winner;
  /** The commanded side gave up after the last move, with units still standing. */
  yielded?: true;
}

export type FinishedLog = BattleLog & { winner: Winner };

export function isFinished(log: BattleLog): log is FinishedLog {
  return log.winner !== undefined;
}

export interface UnitStatistics {
  id: string;
  /** HP taken from enemies. The rest of a killing blow is `overkill`. */
  dealt: number;
  overkill: number;
  taken: number;
  kills: number;
  spells: number;
  hpLeft: number;
}

export const STATISTICS = ['dealt', 'overkill', 'taken', 'kills', 'spells', 'hpLeft'] as const;
