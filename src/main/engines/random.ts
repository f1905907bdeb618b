import { at } from '#shared/lists';

const TWO_TO_32 = 2 ** 32;

/**
 * Seeded randomness: Chris Doty-Humphrey's sfc32 generator. It is ours rather than a library's
 * because a seed must give the same game in every later release, whatever a library changes.
 */
export class Random {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 0;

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
    this.#a ^= Math.imul(value + 1, 0x9e3779b1);
    this.#next();
    this.#next();
  }

  #next(): number {
    const b = this.#b;
    const c = this.#c;
    const output = (this.#a + b + this.#counter) | 0;
    this.#a = b ^ (b >>> 9);
    this.#b = (c + (c << 3)) | 0;
    this.#c = (((c << 21) | (c >>> 11)) + output) | 0;
    this.#counter = (this.#counter + 1) | 0;
    return output;
  }
}
