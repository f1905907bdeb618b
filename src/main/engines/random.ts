import { at } from '#shared/lists';

const TWO_TO_32 = 2 ** 32;

/**
 * Seeded randomness: Chris Doty-Humphrey's sfc32 generator. It is ours rather than a library's
 * because a seed must give the same game in every later release, whatever a library changes.
 */
export class Random {
  // A typed array keeps the four words unboxed; as plain fields each would be a heap number.
  readonly #state = new Int32Array(4);

  /**
   * @param stream names an independent sequence under the seed, such as `'prices', day`, so that
   *   the draws made for one purpose never shift those made for another.
   */
  constructor(seed: string, ...stream: (string | number)[]) {
    // Normalised, so that «й» is one seed however the keyboard composed it.
    this.#absorb(seed.normalize());
    for (const part of stream) this.#absorb(String(part));
    for (let round = 0; round < 12; round++) this.#next();
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.#next() >>> 0) / TWO_TO_32;
  }

  /** A whole number from 0 to `count` − 1, uniform to one part in 2³² / `count`. */
  below(count: number): number {
    if (count > 0xffff) return (this.fraction() * count) | 0;
    // The same product in two 16-bit halves: battles run a tenth faster without floating point.
    const word = this.#next();
    return (Math.imul(word >>> 16, count) + (Math.imul(word & 0xffff, count) >>> 16)) >>> 16;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.below(items.length));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.below(rest.length), 1));
  }

  #absorb(text: string): void {
    // The length goes in first, so that ('ab', 'c') and ('a', 'bc') differ.
    this.#stir(text.length);
    for (let index = 0; index < text.length; index++) this.#stir(text.charCodeAt(index));
  }

  #stir(value: number): void {
    this.#state[0] = (this.#state[0] as number) ^ Math.imul(value + 1, 0x9e3779b1);
    this.#next();
    this.#next();
  }

  #next(): number {
    const state = this.#state;
    const b = state[1] as number;
    const c = state[2] as number;
    const counter = state[3] as number;
    const output = ((state[0] as number) + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + output;
    state[3] = counter + 1;
    return output;
  }
}
