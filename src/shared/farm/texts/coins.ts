import type { Numbers } from '../../texts/grammar';

/** A sum of money: 1,200 or 4.50, never 4.5. */
export function coinsIn(numbers: Numbers): (amount: number) => string {
  return (amount) => numbers.fixed(amount, Math.round(amount * 100) % 100 === 0 ? 0 : 2);
}
