import { at } from '#shared/lists';
import { CROP_ROWS, type CropId } from '#shared/outpost/year/goods';
import { tell, type Outpost, type Plot } from './state';

export function seedCost({ rules }: Outpost, crop: CropId): number {
  return rules.freeSeed ? 0 : CROP_ROWS[crop].cost;
}

export function ripensInTime({ rules }: Outpost, crop: CropId, sownOn: number): boolean {
  return sownOn + CROP_ROWS[crop].days - 1 <= rules.lastGrowingDay;
}

/** Empty, or sown only today. */
export function isOpen({ crop, paid }: Plot): boolean {
  return !crop || paid !== undefined;
}

export function ripeOn({ day }: Outpost, { crop, age }: Plot): number {
  return crop ? day + Math.max(1, CROP_ROWS[crop].days - age) : day;
}

/** The day that a crop chosen now would go in. */
export function sowingDay(outpost: Outpost, plot: Plot): number {
  return isOpen(plot) ? outpost.day : ripeOn(outpost, plot);
}

export function changePlot(outpost: Outpost, field: number, change: Partial<Plot>): void {
  outpost.plots = outpost.plots.with(field, { ...at(outpost.plots, field), ...change });
}

/** The seed has been paid for. */
export function plant(outpost: Outpost, field: number, crop: CropId): void {
  changePlot(outpost, field, { crop, next: crop, age: 0, paid: seedCost(outpost, crop) });
  tell(outpost, { kind: 'sown', field, crop });
}

export function growOvernight(outpost: Outpost): void {
  outpost.plots = outpost.plots.map((plot, field) => {
    const { crop, next, isCleared } = plot;
    if (!crop) return plot;
    const { days, good, amount } = CROP_ROWS[crop];
    const age = plot.age + 1;
    if (age < days) return { isCleared, crop, age, next };
    outpost[good] += amount;
    tell(outpost, { kind: 'harvest', field, crop, good, amount });
    return { isCleared, age: 0, next };
  });
}

/** A crop that the frost would take gives way to a quicker one, so that autumn is no chore. */
export function sowAgain(outpost: Outpost): void {
  for (const [field, { crop, next }] of outpost.plots.entries()) {
    if (crop || !next) continue;
    const wishes: CropId[] = [next, CROP_ROWS[next].good === 'food' ? 'turnip' : 'flax', 'turnip'];
    const seed = wishes.find((wish) => ripensInTime(outpost, wish, outpost.day));
    if (!seed) changePlot(outpost, field, { next: undefined });
    else if (outpost.gold >= seedCost(outpost, seed)) {
      outpost.gold -= seedCost(outpost, seed);
      plant(outpost, field, seed);
    }
  }
}
