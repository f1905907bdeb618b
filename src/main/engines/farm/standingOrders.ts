import type { GoodId } from '#shared/farm/catalog';
import { MAX_ASKING_PERCENT, MAX_ASKING_PRICE } from '#shared/farm/limits';
import { ok, refuse, type Result } from '#shared/result';
import type { Farm } from './farm';
import { toCents } from './money';

export function askPrice(farm: Farm, good: GoodId, price: number | undefined): Result {
  if (price !== undefined && !(price >= 0 && price <= MAX_ASKING_PRICE)) {
    return refuse('farm.badPrice', { text: String(price), max: MAX_ASKING_PRICE });
  }
  const others = Object.entries(farm.standing.prices).filter(([id]) => id !== good);
  const own = price === undefined ? [] : [[good, toCents(price)]];
  farm.setStanding({ ...farm.standing, prices: Object.fromEntries([...others, ...own]) });
  return ok();
}

export function askPercent(farm: Farm, percent: number | undefined): Result {
  const max = MAX_ASKING_PERCENT;
  if (percent !== undefined && !(Number.isInteger(percent) && percent >= 0 && percent <= max)) {
    return refuse('number.notInRange', { text: String(percent), min: 0, max });
  }
  const { prices } = farm.standing;
  farm.setStanding(percent === undefined ? { prices } : { prices, percent });
  return ok();
}
