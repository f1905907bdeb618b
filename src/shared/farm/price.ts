import type { Language } from '../language';
import { readNumber } from '../numbers';
import { ok, refuse, type Result } from '../result';
import { MAX_ASKING_PRICE } from './limits';

export function parsePrice(text: string, language: Language): Result<number> {
  const price = readNumber(text, language, 2);
  return price !== undefined && price <= MAX_ASKING_PRICE
    ? ok(price)
    : refuse('farm.badPrice', { text: text.trim(), max: MAX_ASKING_PRICE });
}
