import type { Move } from '#shared/battle/log';
import { otherSide, type Side } from '#shared/battle/races';
import type { ArenaView } from '#shared/battle/views';
import { at } from '#shared/lists';
import { STYLES } from '../../art/stage/styles';

/** What the scene needs to know of a battle. */
export type Staged = Pick<
  ArenaView,
  'seed' | 'setup' | 'command' | 'units' | 'moves' | 'conditions' | 'winner'
>;

type Event =
  { kind: 'move'; move: Move } | { kind: 'toss'; first: Side } | { kind: 'opening' | 'finale' };

export type Beat = Event & {
  /** How many moves have been made when it ends. */
  position: number;
  start: number;
  end: number;
};

const SECONDS = { toss: 1.3, finale: 1.4, wait: 0.6 };
/** A death is given time to be seen, and the last one more. */
const SLOWER = { death: 1.35, lastDeath: 2 };

/** A battle laid out in time. More moves only add to it, so its clock can simply run on. */
export class Script {
  readonly beats: Beat[] = [{ kind: 'opening', position: 0, start: 0, end: 0 }];
  /** When each position's move is over. */
  readonly #ends = [0];

  /** @param awaited the side that has won the toss of a round with no move in it yet. */
  constructor({ units, moves, winner }: Staged, awaited?: Side) {
    const sides = new Map(units.map(({ id, side }) => [id, side]));
    moves.forEach((move, index) => {
      const first = move.round === moves[index - 1]?.round ? undefined : sides.get(move.actor);
      if (first) this.#add({ kind: 'toss', first }, index, SECONDS.toss);
      const seconds = move.ability ? STYLES[move.ability].seconds : SECONDS.wait;
      const isLast = winner !== undefined && index === moves.length - 1;
      const slower = move.died ? SLOWER[isLast ? 'lastDeath' : 'death'] : 1;
      this.#add({ kind: 'move', move }, index + 1, seconds * slower);
      this.#ends.push(this.length);
    });
    if (winner) this.#add({ kind: 'finale' }, moves.length, SECONDS.finale);
    else if (awaited) this.#add({ kind: 'toss', first: awaited }, moves.length, SECONDS.toss);
  }

  get length(): number {
    return this.beats.at(-1)?.end ?? 0;
  }

  /** When the move that leads to a position is over. */
  endOf(position: number): number {
    return this.#ends[position] ?? this.length;
  }

  /** Where the clock waits at a position: after its move, and whatever follows the last. */
  restAt(position: number): number {
    return position < this.#ends.length - 1 ? this.endOf(position) : this.length;
  }

  /** The index of the beat under way. The moment that a beat ends is still its own. */
  indexAt(time: number): number {
    let [low, high] = [0, this.beats.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (at(this.beats, middle).end < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  beatAt(time: number): Beat {
    return at(this.beats, this.indexAt(time));
  }

  #add(event: Event, position: number, seconds: number): void {
    this.beats.push({ ...event, position, start: this.length, end: this.length + seconds });
  }
}

/** How far a beat has got, from 0 to 1. */
export function progressOf({ start, end }: Beat, time: number): number {
  return time >= end ? 1 : (time - start) / (end - start);
}

/** The side that the player commands has lost. */
export function isDefeat({ command, winner }: Staged): boolean {
  return command !== undefined && winner === otherSide(command.side);
}
