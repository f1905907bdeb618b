import { recordOf, sum } from '../lists';
import type { Edits, FigureId, Setup } from './figures';
import { WINNERS, type Matchup, type Side, type Winner } from './races';

export const EXPERIMENTS = ['odds', 'sweep'] as const;
export type ExperimentKind = (typeof EXPERIMENTS)[number];

/** For one matchup, or one point of a sweep. */
export const MAX_BATTLES = 10_000_000;
export const USUAL_BATTLES = 100_000;
/** The places of a percent to which a win rate is shown, everywhere. */
export const RATE_DECIMALS = 2;

export interface Experiment {
  seed: string;
  battles: number;
  edits: Edits;
}

export interface Sweep extends Experiment {
  matchup: Matchup;
  figure: FigureId;
  from: number;
  to: number;
}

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

/**
 * The share of each result, rounded for show so that the three add up to
 * 100%: all are rounded down, and what is left goes to those that lost most by it.
 */
export function roundedRates(odds: Odds): Record<Winner, number> {
  const { lightWins: light, darkWins: dark, draws: draw, battles } = odds;
  if (battles === 0) return { light, dark, draw };
  const whole = 100 * 10 ** RATE_DECIMALS;
  const scaled = recordOf(WINNERS, (winner) => ({ light, dark, draw })[winner] * whole);
  const floor = (winner: Winner): number => Math.floor(scaled[winner] / battles);
  const raised = WINNERS.toSorted((a, b) => (scaled[b] % battles) - (scaled[a] % battles)).slice(
    0,
    whole - sum(WINNERS.map(floor)),
  );
  return recordOf(WINNERS, (winner) => (floor(winner) + Number(raised.includes(winner))) / whole);
}

export interface Progress {
  /** A run is `restored` when a later one has been cancelled in its favour. */
  state: 'running' | 'done' | 'cancelled' | 'restored';
  /** From 0 to 1. */
  share: number;
}

export interface OddsRun extends Progress {
  asked: Experiment;
  /** One for each matchup. `edited` is there if the edits touch it. */
  rows: { standard: Odds; edited?: Odds }[];
}

export interface SweepPoint {
  value: number;
  odds: Odds;
}

/** The value nearest to even if the lead changes hands, or else why there is none. */
export type Finding =
  { kind: 'fair'; point: SweepPoint } | { kind: 'lead'; side: Side } | { kind: 'drawn' };

export interface SweepRun extends Progress {
  asked: Sweep;
  points: SweepPoint[];
  /** Only of a sweep that was played to its end. */
  finding?: Finding;
}
