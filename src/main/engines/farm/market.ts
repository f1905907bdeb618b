import { clamp } from '#shared/clamp';
import { type Counts, type GoodId, type Setup } from '#shared/farm/catalog';
import { FULL_DEMAND, MAX_QUANTITY } from '#shared/farm/limits';
import { RULE_SETS } from '#shared/farm/ruleSets';
import type { Cents } from './money';
import { depthAt, listPrice } from './prices';

/** The share of lost demand that comes back each night. */
const RECOVERY = 0.25;

/** The dawn demand at which a night's recovery just makes up for a day's selling. */
export function settledDemand(crowding: number): number {
  return RECOVERY / (1 - (1 - RECOVERY) / (crowding * crowding));
}

/** What the farm's perks and choices multiply prices and depth by. */
export interface Terms {
  price: number;
  depth: number;
}

export interface MarketState {
  /** The farm's level at dawn, which fixes the day's depth. */
  level: number;
  /** At dawn, for the goods that have not recovered in full. */
  demand: Counts<GoodId>;
  /** Units sold since dawn. */
  sold: Counts<GoodId>;
}

/** One day's prices. Classic's market is bottomless, so its prices never move. */
export class Market {
  readonly #setup: Setup;
  readonly #day: number;
  readonly #state: MarketState;
  readonly #terms: Terms;
  readonly #dawnPrices = new Map<GoodId, Cents>();

  constructor(setup: Setup, day: number, state: MarketState, terms: Terms) {
    this.#terms = terms;
    this.#setup = setup;
    this.#day = day;
    this.#state = { ...state, sold: { ...state.sold } };
  }

  /** The farm's level at dawn. */
  get level(): number {
    return this.#state.level;
  }

  depth(good: GoodId): number {
    return this.#setup.rules === 'classic'
      ? Infinity
      : depthAt(this.#setup, this.#state.level, good) * this.#terms.depth;
  }

  /** What the next `count` units fetch. A difference of running totals, so splitting gains nothing. */
  takings(good: GoodId, count: number): Cents {
    const sold = this.#state.sold[good] ?? 0;
    return count === 0
      ? 0
      : this.#runningTotal(good, sold + count) - this.#runningTotal(good, sold);
  }

  /** How many of `most` units can be sold before the price falls below `floor`. */
  unitsAbove(good: GoodId, floor: Cents, most: number): number {
    const price = this.#dawnPrice(good);
    if (price < floor) return 0;
    if (floor === 0 || this.#setup.rules === 'classic') return most;
    const units = Math.floor(this.depth(good) * (Math.sqrt(price / floor) - 1));
    return clamp(units - (this.#state.sold[good] ?? 0), 0, most);
  }

  sell(good: GoodId, count: number): Cents {
    const takings = this.takings(good, count);
    if (this.#setup.rules !== 'classic') {
      this.#state.sold[good] = Math.min(MAX_QUANTITY, (this.#state.sold[good] ?? 0) + count);
    }
    return takings;
  }

  onTerms(terms: Terms): Market {
    return new Market(this.#setup, this.#day, this.#state, terms);
  }

  tomorrow(level: number, terms: Terms): Market {
    const demand: Counts<GoodId> = {};
    for (const good of RULE_SETS[this.#setup.rules].items.good) {
      const crowding = 1 + (this.#state.sold[good] ?? 0) / this.depth(good);
      const atDusk = (this.#state.demand[good] ?? FULL_DEMAND) / (crowding * crowding);
      const atDawn = Math.ceil(atDusk + (FULL_DEMAND - atDusk) * RECOVERY);
      if (atDawn < FULL_DEMAND) demand[good] = atDawn;
    }
    return new Market(this.#setup, this.#day + 1, { level, demand, sold: {} }, terms);
  }

  toState(): MarketState {
    return { ...this.#state, sold: { ...this.#state.sold } };
  }

  /** What the day's first `units` fetch together. The nth goes for price ÷ (1 + n ÷ depth)². */
  #runningTotal(good: GoodId, units: number): Cents {
    return Math.round((this.#dawnPrice(good) * units) / (1 + units / this.depth(good)));
  }

  #dawnPrice(good: GoodId): Cents {
    let price = this.#dawnPrices.get(good);
    if (price === undefined) {
      const demand = (this.#state.demand[good] ?? FULL_DEMAND) / FULL_DEMAND;
      price = listPrice(this.#setup, good, this.#day) * demand * this.#terms.price;
      this.#dawnPrices.set(good, price);
    }
    return price;
  }
}
