import type { Numbers } from '../../texts/grammar';

/** A sum of money: 1,200 or 4.50, never 4.5. */
export function coinsIn(numbers: Numbers): (amount: number) => string {
  return (amount) => numbers.fixed(amount, Math.round(amount * 100) % 100 === 0 ? 0 : 2);
}

/** A large sum without its hundredths. Always rounded down, as the progress to a goal must be. */
export function wholeCoinsIn(numbers: Numbers): (amount: number) => string {
  return (amount) => numbers.number(Math.floor(amount));
}

/** What something earns in a day: to a tenth, unless that would show it as nothing. */
export function rateIn(numbers: Numbers): (amount: number) => string {
  return (amount) => numbers.fixed(amount, amount !== 0 && Math.abs(amount) < 0.05 ? 2 : 1);
}
