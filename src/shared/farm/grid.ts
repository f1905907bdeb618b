// The land of every rule set is one grid. A plot is its index, row by row; a player calls it "C3".
import { at } from '../lists';

export const COLUMNS = 8;
const ROWS = 6;
export const PLOTS = Array.from({ length: COLUMNS * ROWS }, (_, plot) => plot);

const LETTERS = 'ABCDEFGH';

export const columnOf = (plot: number): number => plot % COLUMNS;
export const rowOf = (plot: number): number => Math.floor(plot / COLUMNS);

export function plotName(plot: number): string {
  return `${LETTERS.charAt(columnOf(plot))}${rowOf(plot) + 1}`;
}

export const plotList = (plots: readonly number[]): string => plots.map(plotName).join(', ');

export const PLOT_NAMES = PLOTS.map(plotName);

/** In steps along rows and columns. */
export function distance(a: number, b: number): number {
  return Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));
}

const NEIGHBOURS = PLOTS.map((plot) => PLOTS.filter((other) => distance(plot, other) === 1));

/** Those that share a side with it. */
export function neighboursOf(plot: number): readonly number[] {
  return at(NEIGHBOURS, plot);
}

/** The rectangle with these two corners. */
export function plotsBetween(a: number, b: number): number[] {
  return PLOTS.filter((plot) => distance(a, plot) + distance(plot, b) === distance(a, b));
}

export const FIRST_PLOTS = plotsBetween(PLOT_NAMES.indexOf('C1'), PLOT_NAMES.indexOf('E2'));
