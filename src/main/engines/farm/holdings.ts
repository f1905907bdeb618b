import type { Counts, ProducerId } from '#shared/farm/catalog';
import { sum } from '#shared/lists';
import type { Producer } from './producer';

/** A farm's list of animals, or of crops. It is kept as counts, so its length costs no time. */
export class Holdings<Kind extends Producer> {
  readonly #counts = new Map<Kind, number>();
  #landUsed = 0;

  constructor(kinds: readonly Kind[], counts: Counts<ProducerId>) {
    for (const producer of kinds) this.add(producer, counts[producer.name] ?? 0);
  }

  /** What is held, in catalogue order. */
  get entries(): [Kind, number][] {
    return [...this.#counts].filter(([, count]) => count > 0);
  }

  get list(): Kind[] {
    return this.entries.flatMap(([producer, count]) => Array<Kind>(count).fill(producer));
  }

  get total(): number {
    return sum(this.#counts.values());
  }

  get landUsed(): number {
    return this.#landUsed;
  }

  count(producer: Kind): number {
    return this.#counts.get(producer) ?? 0;
  }

  add(producer: Kind, count: number): void {
    this.#counts.set(producer, this.count(producer) + count);
    this.#landUsed += producer.landUsage * count;
  }

  toState(): Counts<ProducerId> {
    return Object.fromEntries(this.entries.map(([{ name }, count]) => [name, count]));
  }
}
