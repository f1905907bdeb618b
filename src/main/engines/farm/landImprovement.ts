import type { ImprovementId } from '#shared/farm/catalog';

export class LandImprovement {
  readonly #name: ImprovementId;
  readonly #cost: number;
  readonly #landIncrease: number;
  readonly #level: number;

  constructor(name: ImprovementId, figures: { cost: number; land: number; level: number }) {
    this.#name = name;
    this.#cost = figures.cost;
    this.#landIncrease = figures.land;
    this.#level = figures.level;
  }

  getName(): ImprovementId {
    return this.#name;
  }

  getCost(): number {
    return this.#cost;
  }

  getLandIncrease(): number {
    return this.#landIncrease;
  }

  getLevel(): number {
    return this.#level;
  }
}
