import type { GoodId, ProducerId, ProducerRow } from '#shared/farm/catalog';
import { toCents, type Cents } from './money';

export type ProducerKind = 'animal' | 'crop';
export type ProducerFigures = ProducerRow & { product: GoodId };

/** What animals and crops have in common: each stands on land, costs upkeep and yields daily. */
export abstract class Producer<Name extends ProducerId = ProducerId> {
  abstract readonly kind: ProducerKind;
  readonly #name: Name;
  readonly #purchaseCost: number;
  readonly #product: GoodId;
  readonly #productQuantity: number;
  readonly #productPrice: number;
  readonly #landUsage: number;
  readonly #level: number;

  constructor(name: Name, figures: ProducerFigures) {
    this.#name = name;
    this.#purchaseCost = figures.cost;
    this.#product = figures.product;
    this.#productQuantity = figures.quantity;
    this.#productPrice = figures.price;
    this.#landUsage = figures.land;
    this.#level = figures.level;
  }

  /** Its id. The names that a player reads are among the texts. */
  get name(): Name {
    return this.#name;
  }

  get purchaseCost(): number {
    return this.#purchaseCost;
  }

  get product(): GoodId {
    return this.#product;
  }

  get productQuantity(): number {
    return this.#productQuantity;
  }

  get productPrice(): number {
    return this.#productPrice;
  }

  get landUsage(): number {
    return this.#landUsage;
  }

  get level(): number {
    return this.#level;
  }

  get cost(): Cents {
    return toCents(this.#purchaseCost);
  }

  abstract get upkeep(): Cents;

  /** What removing one returns. */
  abstract get refund(): Cents;
}
