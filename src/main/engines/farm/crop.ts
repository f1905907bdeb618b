import type { CropId } from '#shared/farm/catalog';
import { toCents, type Cents } from './money';
import { Producer, type ProducerFigures } from './producer';

export class Crop extends Producer<CropId> {
  readonly #dailyWaterCost: number;

  constructor(name: CropId, figures: ProducerFigures) {
    super(name, figures);
    this.#dailyWaterCost = figures.upkeep;
  }

  get kind(): 'crop' {
    return 'crop';
  }

  get dailyWaterCost(): number {
    return this.#dailyWaterCost;
  }

  getLandUsagePerCrop(): number {
    return this.landUsage;
  }

  get upkeep(): Cents {
    return toCents(this.dailyWaterCost);
  }

  get refund(): Cents {
    return 0;
  }
}
