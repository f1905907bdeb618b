/** Such as `1d8+2`. A bonus of 0 is left out, and with no die to roll it is a plain number. */
export function formula(dice: string, bonus: number): string {
  if (!dice.includes('d')) return String(Math.max(Number(dice) + bonus, 0));
  return bonus === 0 ? dice : `${dice}${bonus > 0 ? '+' : ''}${bonus}`;
}
