import { at } from '#shared/lists';
import type { Random } from '../random';

/** Thirty bits keep a word a small integer, which V8 stores unboxed. Two words hold any squad. */
const WORD_BITS = 30;

/** A set of a squad's units: the unit at index n is bit n, counted through both words. */
export interface Bits {
  readonly low: number;
  readonly high: number;
}

export function bitsOf(index: number): Bits {
  return index < WORD_BITS
    ? { low: 1 << index, high: 0 }
    : { low: 0, high: 1 << (index - WORD_BITS) };
}

// Each byte's size, and its members.
const SIZES = new Uint8Array(256);
const MEMBERS = new Uint8Array(256 * 8);
for (let byte = 0; byte < 256; byte++) {
  const members = [0, 1, 2, 3, 4, 5, 6, 7].filter((bit) => byte & (1 << bit));
  SIZES[byte] = members.length;
  MEMBERS.set(members, byte * 8);
}

/** Some of one squad's units. It is changed in place, so that a move allocates nothing. */
export class Group<Unit extends Bits> implements Bits {
  low = 0;
  high = 0;
  readonly #units: readonly Unit[];

  constructor(units: readonly Unit[]) {
    this.#units = units;
  }

  get isEmpty(): boolean {
    return (this.low | this.high) === 0;
  }

  /** The unit must be of this group's squad. */
  has({ low, high }: Unit): boolean {
    return ((this.low & low) | (this.high & high)) !== 0;
  }

  /** `has` for a unit of either squad. */
  includes(unit: Unit): boolean {
    return this.has(unit) && this.#units.includes(unit);
  }

  set({ low, high }: Bits): this {
    this.low = low;
    this.high = high;
    return this;
  }

  add({ low, high }: Bits): void {
    this.low |= low;
    this.high |= high;
  }

  remove({ low, high }: Bits): this {
    this.low &= ~low;
    this.high &= ~high;
    return this;
  }

  keepOnly({ low, high }: Bits): this {
    this.low &= low;
    this.high &= high;
    return this;
  }

  /** In the squad's order. */
  members(): Unit[] {
    return this.#units.filter((unit) => this.has(unit));
  }

  /** The same as `random.pick(members())`, without making the list. */
  draw(random: Random): Unit {
    const inLow = countBits(this.low);
    const nth = random.below(inLow + countBits(this.high));
    const index = nth < inLow ? nthBit(this.low, nth) : WORD_BITS + nthBit(this.high, nth - inLow);
    return at(this.#units, index);
  }
}

/** `Group.draw`, for a group of at most eight units that is given as its bits. */
export function drawFromByte<Unit>(units: readonly Unit[], byte: number, random: Random): Unit {
  return units[MEMBERS[byte * 8 + random.below(SIZES[byte] as number)] as number] as Unit;
}

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest >>>= 8) count += SIZES[rest & 255] as number;
  return count;
}

/** Where a word's nth set bit is, counting from 0 and a byte at a time. */
function nthBit(word: number, nth: number): number {
  const byte = word & 255;
  const size = SIZES[byte] as number;
  return nth < size ? (MEMBERS[byte * 8 + nth] as number) : 8 + nthBit(word >>> 8, nth - size);
}
