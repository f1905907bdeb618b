import type { Numbers } from '../../texts/grammar';

/** Nearer than this to all or nothing, more decimals would only be noise. */
const NEAREST = 1e-6;

/** A percentage with enough decimals that a near thing never reads as 0% or 100%. */
export function chanceIn(format: Numbers, chance: number): string {
  if (chance === 0 || chance === 1) return format.percent(chance);
  if (chance < NEAREST) return `<${format.percent(NEAREST, 4)}`;
  if (chance > 1 - NEAREST) return `>${format.percent(1 - NEAREST, 4)}`;
  const margin = Math.min(chance, 1 - chance);
  return format.percent(chance, Math.max(Math.ceil(-Math.log10(margin)) - 1, 1));
}
