import {
  idsOf,
  inputsOf,
  WORKSHOPS,
  type Counts,
  type GoodId,
  type WorkshopId,
} from '#shared/farm/catalog';
import { recordOf, sum } from '#shared/lists';
import type { Barn, Lot } from './barn';
import { toCents, type Cents } from './money';

export interface Workshop {
  /** How many batches it can make at a time. */
  size: number;
  paused: boolean;
  /** The batches under way, and the evenings until they are done. */
  batches: number;
  daysLeft: number;
}

export type WorkshopsState = Partial<Record<WorkshopId, Readonly<Workshop>>>;

const UNBUILT: Workshop = { size: 0, paused: false, batches: 0, daysLeft: 0 };

/** What one batch takes, worked out once: the planner asks many thousands of times. */
export const INPUTS = recordOf(idsOf(WORKSHOPS), inputsOf);

/** For how many batches the barn has one input, beyond what is promised to orders. */
export function batchesFrom(barn: Barn, promised: Counts<GoodId>, [good, count]: Lot): number {
  return Math.floor(Math.max(0, barn.count(good) - (promised[good] ?? 0)) / count);
}

/** The farm's workshops. Each runs by itself for as long as the barn holds its inputs. */
export class Workshops {
  readonly #kinds: readonly WorkshopId[];
  readonly #state: WorkshopsState;

  constructor(kinds: readonly WorkshopId[], state: WorkshopsState) {
    this.#kinds = kinds;
    this.#state = { ...state };
  }

  get(id: WorkshopId): Readonly<Workshop> {
    return this.#state[id] ?? UNBUILT;
  }

  /** In catalogue order, which is also the order in which they draw on the barn. */
  get built(): WorkshopId[] {
    return this.#kinds.filter((id) => this.get(id).size > 0);
  }

  get running(): WorkshopId[] {
    return this.built.filter((id) => !this.get(id).paused);
  }

  get builtCost(): Cents {
    return toCents(sum(this.built.map((id) => this.get(id).size * WORKSHOPS[id].cost)));
  }

  /** The inputs of every running workshop's next full load. */
  get needs(): Lot[] {
    return this.running.flatMap((id) =>
      INPUTS[id].map(([good, count]): Lot => [good, count * this.get(id).size]),
    );
  }

  /** What will be finished this evening. */
  get dueToday(): Lot[] {
    return this.built
      .filter((id) => this.get(id).batches > 0 && this.get(id).daysLeft <= 1)
      .map((id) => [WORKSHOPS[id].product, this.get(id).batches * WORKSHOPS[id].quantity]);
  }

  change(id: WorkshopId, change: Partial<Workshop>): void {
    this.#state[id] = { ...this.get(id), ...change };
  }

  /** Ends the day: what was `dueToday` has left, and each free workshop loads all that it can. */
  work(barn: Barn, promised: Counts<GoodId>): void {
    for (const id of this.built) {
      const { size, paused, batches: underWay, daysLeft } = this.get(id);
      if (underWay > 0 && daysLeft > 1) {
        this.change(id, { daysLeft: daysLeft - 1 });
        continue;
      }
      const supplied = INPUTS[id].map((input) => batchesFrom(barn, promised, input));
      const batches = paused ? 0 : Math.min(size, ...supplied);
      for (const [good, count] of INPUTS[id]) barn.take(good, count * batches);
      this.change(id, { batches, daysLeft: batches > 0 ? WORKSHOPS[id].days : 0 });
    }
  }

  toState(): WorkshopsState {
    return Object.fromEntries(this.built.map((id) => [id, this.get(id)]));
  }
}
