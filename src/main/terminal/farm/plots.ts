// Plots as they are typed: `C3`, several with spaces or commas, or a rectangle such as `C1-E2`.
import { PLOT_NAMES, plotsBetween } from '#shared/farm/grid';
import { ok, refuse, type Result } from '#shared/result';

/** On a Russian keyboard these are the nearest to hand, and look the same. */
const LOOK_ALIKES: Record<string, string> = { А: 'A', В: 'B', С: 'C', Е: 'E', Н: 'H' };

export const LIKE_A_PLOT = /^\p{L}\d/u;

export function parsePlot(text: string): Result<number> {
  const name = text.toUpperCase().replace(/^./, (letter) => LOOK_ALIKES[letter] ?? letter);
  const plot = PLOT_NAMES.indexOf(name);
  return plot < 0 ? refuse('farm.badPlot', { text }) : ok(plot);
}

export function parsePlots(text: string): Result<number[]> {
  const plots = new Set<number>();
  for (const word of text.split(/[\s,]+/).filter(Boolean)) {
    const [first = '', last = first, ...more] = word.split(/[\p{Pd}:]/u);
    const [from, to] = [parsePlot(first), parsePlot(last)];
    if (!from.ok || !to.ok || more.length > 0) return refuse('farm.badPlot', { text: word });
    for (const plot of plotsBetween(from.value, to.value)) plots.add(plot);
  }
  return plots.size > 0 ? ok([...plots]) : refuse('farm.badPlot', { text });
}
