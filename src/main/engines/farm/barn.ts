import { entriesOf, type Counts, type GoodId, type Rules } from '#shared/farm/catalog';
import { MAX_QUANTITY } from '#shared/farm/limits';
import { RULE_SETS, type RuleSet } from '#shared/farm/ruleSets';
import { at, sum } from '#shared/lists';
import { toCents, type Cents } from './money';

/** Some units of one good. */
export type Lot = [good: GoodId, count: number];

/** The farm's stock, and the building that holds it. */
export class Barn {
  readonly #stock: Map<GoodId, number>;
  readonly #ruleSet: RuleSet;
  readonly #finite: boolean;
  #size: number;

  constructor(stock: Counts<GoodId>, size: number, rules: Rules) {
    this.#stock = new Map(entriesOf(stock));
    this.#size = size;
    this.#ruleSet = RULE_SETS[rules];
    this.#finite = rules !== 'classic';
  }

  get size(): number {
    return this.#size;
  }

  get capacity(): number {
    return this.#finite ? at(this.#ruleSet.barns, this.#size - 1).capacity : Infinity;
  }

  /** The next size up, if there is one. */
  get extension(): { capacity: number; cost: number } | undefined {
    return this.#ruleSet.barns[this.#size];
  }

  get builtCost(): Cents {
    return toCents(sum(this.#ruleSet.barns.slice(0, this.#size).map(({ cost }) => cost)));
  }

  get total(): number {
    return sum(this.#stock.values());
  }

  /** What is in stock, in catalogue order. */
  get lots(): Lot[] {
    return this.#ruleSet.items.good
      .map((good): Lot => [good, this.count(good)])
      .filter(([, count]) => count > 0);
  }

  count(good: GoodId): number {
    return this.#stock.get(good) ?? 0;
  }

  add(good: GoodId, count: number): void {
    this.#stock.set(good, Math.min(MAX_QUANTITY, this.count(good) + count));
  }

  take(good: GoodId, count: number): void {
    this.add(good, -count);
  }

  enlarge(): void {
    this.#size++;
  }
}
