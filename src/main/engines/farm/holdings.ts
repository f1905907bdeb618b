import type { Counts, ProducerId } from '#shared/farm/catalog';
import { sum } from '#shared/lists';
import type { Producer } from './producer';

/** A farm's list of animals, or of crops. It is kept as counts, so its length costs no time. */
export class Holdings {
  readonly #counts = new Map<Producer, number>();
  #landUsed = 0;

  constructor(kinds: readonly Producer[], counts: Counts<ProducerId>) {
    for (const producer of kinds) this.add(producer, counts[producer.name] ?? 0);
  }

  /** What is held, in catalogue order. */
  get entries(): [Producer, number][] {
    return [...this.#counts].filter(([, count]) => count > 0);
  }

  get total(): number {
    return sum(this.#counts.values());
  }

  get landUsed(): number {
    return this.#landUsed;
  }

  count(producer: Producer): number {
    return this.#counts.get(producer) ?? 0;
  }

  add(producer: Producer, count: number): void {
    this.#counts.set(producer, this.count(producer) + count);
    this.#landUsed += producer.landUsage * count;
  }

  toState(): Counts<ProducerId> {
    return Object.fromEntries(this.entries.map(([{ name }, count]) => [name, count]));
  }
}
