import type { BestScores, RungId } from './ladder';
import type { BattleLog, Move, UnitInfo, UnitStatistics } from './log';
import type { OddsRun, SweepRun } from './odds';
import type { Ability, Action, Matchup, Side, Spell, Winner } from './races';

/** The battle in the arena. The window shows no more of it than the frame's `seen`. */
export interface ArenaView extends BattleLog {
  /** Tells one battle from the next. */
  serial: number;
  conditions: Condition[];
  /** Squads that are only `drawnUp` wait for the player; the others start to play. */
  origin: 'drawnUp' | 'played' | 'opened';
  rung?: RungId;
  /** The player has left the rest of a commanded battle to the hints. */
  delegated?: boolean;
}

/** How a unit is from a position on, until its next condition. */
export interface Condition {
  position: number;
  id: string;
  privileged: boolean;
  diseased: boolean;
}

export interface UnitView extends UnitInfo {
  hp: number;
  privileged: boolean;
  diseased: boolean;
  /** It is alive, and has yet to move in this round. */
  toMove: boolean;
  /** What its strongest attack would deal now, or 0 if it has none. */
  blow: number;
}

/** The coin of a round. */
export interface Toss {
  round: number;
  first: Side;
}

export interface Order {
  ability: Ability;
  target: string;
}

/** One thing that the player's unit can do, with what it would come to. */
export interface Choice extends Order {
  action: Action;
  damage: number;
  factors: number[];
  kills: boolean;
}

export interface Turn {
  mover: string;
  choices: Choice[];
  settled?: Settled;
}

/** The player wins even with orders given at random, or loses even with good ones. */
export type Settled = 'won' | 'lost';

/** Why a move is good. `threat` and `worth` are damage; `hp` is what the target has left. */
export type Reason =
  | { kind: 'last' }
  | { kind: 'kill'; threat: number }
  | { kind: 'striker' | 'caster'; threat: number; hp: number }
  | { kind: 'spare'; spared: string }
  | { kind: 'spell'; spell: Spell; worth: number; instead: number };

export interface Hint extends Order {
  reason: Reason;
}

export interface Outcome {
  winner: Winner;
  /** For the side that was commanded, unless it is a draw. */
  fate?: 'victory' | 'defeat';
  /** The player gave up, so the losers still stand. */
  yielded?: true;
  /** The winner's, or in a draw both sides'. */
  survivors: number;
  statistics: UnitStatistics[];
  /** Who dealt most on each side, if anyone dealt anything. */
  didMost: Record<Side, UnitStatistics | undefined>;
}

/** The field after `position` moves. */
interface Frame {
  serial: number;
  position: number;
  /** The furthest position shown so far. */
  seen: number;
  units: UnitView[];
  /** At a `turn` that opens a round, it is already that round's. */
  toss?: Toss;
  /** The enemy that all have been ordered to strike. */
  focus?: string;
  /** Moves that standing orders have made lie ahead, and can still be taken back. */
  canHalt?: boolean;
  /** The move that led here. */
  move?: Move;
  /** Only at the last position, while the battle waits for the player. */
  turn?: Turn;
  /** Only at the last position of a finished battle. */
  outcome?: Outcome;
}

/** The light side's chance after `position` moves. A draw counts as half a win. */
export interface Chance {
  position: number;
  light: number;
}

/** A won battle in hindsight. The chances are the winner's, in whole percent. */
export interface Verdict {
  atStart: number;
  lowest: number;
  isUpset: boolean;
  turningPoint?: TurningPoint;
}

interface TurningPoint {
  position: number;
  before: number;
  after: number;
  /** The round, if the step opened one with the coin in the winner's favour. */
  byToss?: number;
}

export interface RecentBattle extends Matchup {
  name: string;
  time: number;
  /** Unless the file can no longer be read. */
  seed?: string;
}

export interface BattleViews {
  battle: ArenaView;
  'battle.frame': Frame;
  'battle.chances': { serial: number; chances: Chance[]; verdict?: Verdict };
  'battle.recent': RecentBattle[];
  'battle.ladder': BestScores;
  'battle.lab': { odds?: OddsRun; sweep?: SweepRun };
}
