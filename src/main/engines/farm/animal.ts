import type { AnimalId } from '#shared/farm/catalog';
import { toCents, type Cents } from './money';
import { Producer, type ProducerFigures } from './producer';

export class Animal extends Producer<AnimalId> {
  readonly #dailyFoodCost: number;

  constructor(name: AnimalId, figures: ProducerFigures) {
    super(name, figures);
    this.#dailyFoodCost = figures.upkeep;
  }

  get kind(): 'animal' {
    return 'animal';
  }

  get dailyFoodCost(): number {
    return this.#dailyFoodCost;
  }

  getLandUsagePerAnimal(): number {
    return this.landUsage;
  }

  get upkeep(): Cents {
    return toCents(this.dailyFoodCost);
  }

  get refund(): Cents {
    return Math.floor(this.cost / 2);
  }
}
