import { clamp } from '../../clamp';
import type { Numbers } from '../../texts/grammar';

/** A percentage with enough decimals that a near thing never reads as 0% or 100%. */
export function chanceIn(format: Numbers, chance: number): string {
  const margin = Math.min(chance, 1 - chance);
  if (chance === 0 || chance === 1) return format.percent(chance);
  return format.percent(chance, clamp(Math.ceil(-Math.log10(margin)) - 1, 1, 18));
}
