import type { Edits, FigureId, Setup } from './figures';
import type { Matchup } from './races';

/** For one matchup, or one point of a sweep. */
export const MAX_BATTLES = 10_000_000;
export const USUAL_BATTLES = 100_000;

/** What many battles of one setup came to. */
export interface Odds {
  setup: Setup;
  battles: number;
  lightWins: number;
  darkWins: number;
  draws: number;
  lightRate: number;
  darkRate: number;
  /** The 95% interval of `lightRate`. */
  interval: [low: number, high: number];
  meanMoves: number;
  /** The lengths, in moves, that nine battles in ten fall between. */
  usualMoves: [low: number, high: number];
  /** How many battles fell in each equal band of lengths, from the shortest to the longest. */
  histogram: { shortest: number; longest: number; bands: number[] };
  /** The seed of a battle of middling length with the commonest result. */
  typical?: string;
  /** The seed of the underdog's quickest win. */
  upset?: string;
}

export interface Progress {
  state: 'running' | 'done' | 'cancelled';
  /** From 0 to 1. */
  share: number;
}

export interface OddsRun extends Progress {
  seed: string;
  edits: Edits;
  /** One for each matchup. `edited` is there if the edits touch it. */
  rows: { standard: Odds; edited?: Odds }[];
}

export interface SweepPoint {
  value: number;
  odds: Odds;
}

export interface SweepRun extends Progress {
  seed: string;
  matchup: Matchup;
  figure: FigureId;
  points: SweepPoint[];
  /** The point nearest to even, if the lead changes hands within the range. */
  fair?: SweepPoint;
}
