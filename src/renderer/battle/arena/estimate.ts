import type { Numbers } from '#shared/texts/grammar';

/** An estimate cannot tell a tiny chance from none, so it never says 0% or 100%. */
export function estimateIn(format: Numbers, chance: number): string {
  if (chance < 0.005) return `<${format.percent(0.01)}`;
  return chance >= 0.995 ? `>${format.percent(0.99)}` : format.percent(chance);
}
