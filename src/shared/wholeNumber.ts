import { ok, refuse, type Result } from './result';

/** Reads a typed count. Digits only: `1,5` and `1e9` are slips, not numbers to guess at. */
export function parseWholeNumber(text: string, min: number, max: number): Result<number> {
  const digits = text.trim();
  const value = Number(digits);
  return /^\d+$/.test(digits) && value >= min && value <= max
    ? ok(value)
    : refuse('number.notInRange', { text: digits, min, max });
}
