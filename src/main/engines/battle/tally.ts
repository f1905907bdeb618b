import type { Setup } from '#shared/battle/figures';
import { WINNERS, type Winner } from '#shared/battle/races';
import { recordOf } from '#shared/lists';
import { Random } from '../random';
import { Battle } from './battle';
import { diceOf } from './seeded';
import { sprint } from './sprint';

/** The numbered battles of one setup under one seed. */
export interface Series {
  setup: Setup;
  seed: string;
}

/** The battles of a series from number `from` up to, but not including, `to`. */
export interface Batch extends Series {
  from: number;
  to: number;
}

/**
 * For each result and each length in moves: how many battles, and the number of the first.
 * It does not grow with the number of battles, and tallies add up the same in any order.
 */
export type Tally = Record<Winner, Map<number, { count: number; first: number }>>;

export function emptyTally(): Tally {
  return recordOf(WINNERS, () => new Map());
}

/** Gives each battle of a series a short seed of its own, which repeats it in the arena. */
export function seedsOf({ setup, seed }: Series): (battle: number) => string {
  // Not `below`: one call with so large a count has V8 compile a slower one for every battle.
  const share = new Random(seed, 'odds', setup.light, setup.dark).fraction();
  const prefix = Math.floor(share * 2 ** 31).toString(36);
  return (battle) => `${prefix}-${battle}`;
}

export function playBatch(batch: Batch): Tally {
  const [start, battle] = [new Battle(batch.setup), new Battle(batch.setup)];
  const seedOf = seedsOf(batch);
  const tally = emptyTally();
  for (let number = batch.from; number < batch.to; number++) {
    const winner = sprint(battle.copyFrom(start), diceOf(seedOf(number)));
    count(tally[winner], battle.moveCount, 1, number);
  }
  return tally;
}

export function addTally(total: Tally, more: Tally): void {
  for (const winner of WINNERS) {
    for (const [moves, cell] of more[winner]) count(total[winner], moves, cell.count, cell.first);
  }
}

function count(lengths: Tally[Winner], moves: number, battles: number, first: number): void {
  const cell = lengths.get(moves);
  if (cell) {
    cell.count += battles;
    cell.first = Math.min(cell.first, first);
  } else lengths.set(moves, { count: battles, first });
}
