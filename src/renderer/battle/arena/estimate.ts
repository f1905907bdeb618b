import type { Numbers } from '#shared/texts/grammar';

/** An estimate cannot tell a tiny chance from none, so it never says 0% or 100%. */
export function estimateIn(format: Numbers, percent: number): string {
  if (percent === 0) return `<${format.percent(0.01)}`;
  return percent === 100 ? `>${format.percent(0.99)}` : format.percent(percent / 100);
}
