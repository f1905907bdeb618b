import { clamp } from '#shared/clamp';
import { MAX_COINS } from '#shared/farm/limits';

/** Money inside the engine: whole hundredths of a coin, so that sums are exact. */
export type Cents = number;

export function toCents(coins: number): Cents {
  return Math.round(coins * 100);
}

export function toCoins(cents: Cents): number {
  // Adding zero turns −0, which would print with its sign, into 0.
  return Math.round(cents) / 100 + 0;
}

/** Only an edited file gets this far. Stopping at the limit keeps such a farm fit to save. */
export function capped(cents: Cents): Cents {
  return clamp(cents, -MAX_COINS * 100, MAX_COINS * 100);
}
