import { ok, refuse, type Result } from '../result';
import { MAX_ASKING_PRICE } from './limits';

/** Reads a typed price, with a point or a comma before its hundredths. */
export function parsePrice(text: string): Result<number> {
  const typed = text.trim();
  const price = Number(typed.replace(',', '.'));
  return /^\d+([.,]\d{1,2})?$/.test(typed) && price <= MAX_ASKING_PRICE
    ? ok(price)
    : refuse('farm.badPrice', { text: typed, max: MAX_ASKING_PRICE });
}
