import type { BestScores, RungId } from './ladder';
import type { BattleLog, Move, UnitInfo, UnitStatistics } from './log';
import type { OddsRun, SweepRun } from './odds';
import type { Ability, Action, Matchup, Winner } from './races';

/** The battle in the arena. The window shows no more of it than the frame's `seen`. */
export interface ArenaView extends BattleLog {
  /** Tells one battle from the next. */
  serial: number;
  /** Squads that are only `drawnUp` wait for the player; the others start to play. */
  origin: 'drawnUp' | 'played' | 'opened';
  rung?: RungId;
  /** The player has left the rest of a commanded battle to the hints. */
  delegated?: boolean;
}

export interface UnitView extends UnitInfo {
  hp: number;
  privileged: boolean;
  diseased: boolean;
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
}

export interface Outcome {
  winner: Winner;
  /** For the side that was commanded, unless it is a draw. */
  fate?: 'victory' | 'defeat';
  survivors: number;
  statistics: UnitStatistics[];
}

/** The field after `position` moves. */
interface Frame {
  serial: number;
  position: number;
  /** The furthest position shown so far. */
  seen: number;
  units: UnitView[];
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
  turningPoint?: { position: number; before: number; after: number };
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
