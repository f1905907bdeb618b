import type { Counts, GoodId, WorkshopId } from '#shared/farm/catalog';
import { sum } from '#shared/lists';
import type { Barn, Lot } from './barn';
import type { Content } from './content';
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

/** For how many batches the barn has one input, beyond what is promised to orders. */
export function batchesFrom(barn: Barn, promised: Counts<GoodId>, [good, count]: Lot): number {
  return Math.floor(Math.max(0, barn.count(good) - (promised[good] ?? 0)) / count);
}

/** The farm's workshops. Each runs by itself for as long as the barn holds its inputs. */
export class Workshops {
  readonly #content: Content;
  readonly #state: WorkshopsState;

  constructor(content: Content, state: WorkshopsState) {
    this.#content = content;
    this.#state = { ...state };
  }

  get(id: WorkshopId): Readonly<Workshop> {
    return this.#state[id] ?? UNBUILT;
  }

  /** In catalogue order, which is also the order in which they draw on the barn. */
  get built(): WorkshopId[] {
    return this.#content.items.workshop.filter((id) => this.get(id).size > 0);
  }

  get running(): WorkshopId[] {
    return this.built.filter((id) => !this.get(id).paused);
  }

  get builtCost(): Cents {
    return toCents(sum(this.built.map((id) => this.get(id).size * this.#content.rows[id].cost)));
  }

  /** The inputs of every running workshop's next full load. */
  get needs(): Lot[] {
    return this.running.flatMap((id) =>
      this.#content.inputs[id].map(([good, count]): Lot => [good, count * this.get(id).size]),
    );
  }

  /** What will be finished this evening. */
  get dueToday(): Lot[] {
    return this.built
      .filter((id) => this.get(id).batches > 0 && this.get(id).daysLeft <= 1)
      .map((id) => [
        this.#content.rows[id].product,
        this.get(id).batches * this.#content.rows[id].quantity,
      ]);
  }

  change(id: WorkshopId, change: Partial<Workshop>): void {
    this.#state[id] = { ...this.get(id), ...change };
  }

  /** A batch under way goes with the room that it was in. */
  resize(id: WorkshopId, size: number): void {
    const now = this.get(id);
    const batches = Math.min(size, now.batches);
    this.#state[id] =
      size > 0 ? { ...now, size, batches, daysLeft: batches && now.daysLeft } : UNBUILT;
  }

  /** Ends the day: what was `dueToday` has left, and each free workshop loads all that it can. */
  work(barn: Barn, promised: Counts<GoodId>): void {
    for (const id of this.built) {
      const { size, paused, batches: underWay, daysLeft } = this.get(id);
      if (underWay > 0 && daysLeft > 1) {
        this.change(id, { daysLeft: daysLeft - 1 });
        continue;
      }
      const supplied = this.#content.inputs[id].map((input) => batchesFrom(barn, promised, input));
      const batches = paused ? 0 : Math.min(size, ...supplied);
      for (const [good, count] of this.#content.inputs[id]) barn.take(good, count * batches);
      this.change(id, { batches, daysLeft: batches > 0 ? this.#content.rows[id].days : 0 });
    }
  }

  toState(): WorkshopsState {
    return Object.fromEntries(this.built.map((id) => [id, this.get(id)]));
  }
}
