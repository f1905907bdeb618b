import { percentOf } from '#shared/battle/chance';
import type { BattleLog } from '#shared/battle/log';
import type { Side } from '#shared/battle/races';
import type { Chance, Verdict } from '#shared/battle/views';
import { at } from '#shared/lists';
import { Random } from '../random';
import { Battle } from './battle';
import { tacticsOf } from './clever';
import { playOut, type Tactics } from './play';
import { Replay } from './replay';

/** Each position is played on from until it has had this many moves, within the two bounds. */
const MOVES_PER_POSITION = 150_000;
const MIN_PLAYOUTS = 30;
const MAX_PLAYOUTS = 2000;

/** In percent: a win against longer odds is an upset. */
const UPSET_BELOW = 20;
const EVEN = 50;
/** A smaller step is no turn, and may be only the estimate's noise. */
const LEAST_TURN = 10;

/** Squads of so many units in all are rated after every move. */
const UNITS_PER_STEP = 24;

const LIGHT_SCORE = { light: 1, draw: 0.5, dark: 0 };

/** The light side's chance, by playing on from a position that is left as it was. */
function chanceAt(position: Battle, tactics: Tactics, random: Random): number {
  const battle = new Battle(position.setup);
  let [playouts, moves, score] = [0, 0, 0];
  while (playouts < MIN_PLAYOUTS || (playouts < MAX_PLAYOUTS && moves < MOVES_PER_POSITION)) {
    score += LIGHT_SCORE[playOut(battle.copyFrom(position), tactics, random)];
    moves += battle.moveCount - position.moveCount;
    playouts++;
  }
  return score / playouts;
}

/** Rates positions with dice of its own, so it knows nothing of the moves that really follow. */
export function estimateChances(job: { log: BattleLog; positions: number[] }): Chance[] {
  const { setup, command, moves } = job.log;
  const replay = new Replay(setup);
  return job.positions.map((position) => {
    replay.seek(moves, position);
    const random = new Random('chance', position);
    return { position, light: chanceAt(replay.battle, tacticsOf(command), random) };
  });
}

/**
 * The positions worth rating after `rated`. That is all of a usual battle's. Among many units one
 * move means less and costs more to rate, and in a very long battle they thin out, to under 900.
 */
export function positionsToRate(log: BattleLog, rated = -1): number[] {
  const [{ moves }, step] = [log, stepOf(log)];
  const positions = [];
  for (let next = 0; next < moves.length; next += step + Math.floor(next / 400) ** 2) {
    positions.push(next);
  }
  return [...positions, moves.length].filter((position) => position > rated);
}

function stepOf({ units }: BattleLog): number {
  return Math.ceil(units.length / UNITS_PER_STEP);
}

/**
 * The turning point is the step that did most for the winner while they were not ahead. A side that
 * led all the way has none, and nor has one that crept into the lead.
 */
export function verdictOf(chances: Chance[], winner: Side, log: BattleLog): Verdict {
  const own = chances.map(({ light }) => percentOf(light, winner));
  // Among many units a position gets fewer playouts, and so more noise.
  const leastTurn = LEAST_TURN * Math.sqrt(stepOf(log));
  const [turningPoint] = chances
    .slice(1)
    .map(({ position }, index) => ({ position, before: at(own, index), after: at(own, index + 1) }))
    .filter(({ before, after }) => before <= EVEN && after - before >= leastTurn)
    .sort((a, b) => b.after - b.before - (a.after - a.before));
  const atStart = at(own, 0);
  return {
    atStart,
    lowest: Math.min(...own),
    isUpset: atStart < UPSET_BELOW,
    turningPoint: turningPoint && {
      ...turningPoint,
      byToss: tossWon(log, turningPoint.position, winner),
    },
  };
}

/** The round that this side opened with the move that led to `position`, if it did. */
function tossWon({ units, moves }: BattleLog, position: number, side: Side): number | undefined {
  const { round, actor } = at(moves, position - 1);
  const isOwn = units.some((unit) => unit.id === actor && unit.side === side);
  return isOwn && moves[position - 2]?.round !== round ? round : undefined;
}
