import type { FigureRange } from '#shared/battle/figures';
import type { Finding, SweepPoint } from '#shared/battle/odds';
import { at } from '#shared/lists';

const MAX_STEPS = 16;

/** Evenly spaced values from one end to the other, at a round step that the figure allows. */
export function sweepValues({ decimals }: FigureRange, from: number, to: number): number[] {
  const scale = decimals === 0 ? 1 : 100;
  const [low, high] = [Math.round(from * scale), Math.round(to * scale)];
  const roundSteps = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, power * 2, power * 5]);
  const step = roundSteps.find((size) => size * MAX_STEPS >= high - low) ?? high - low;
  const inner = Array.from({ length: Math.ceil((high - low) / step) }, (_, n) => low + n * step);
  return [...inner, high].map((value) => value / scale);
}

function lead({ odds }: SweepPoint): number {
  return odds.lightRate - odds.darkRate;
}

/** A value at which every battle is drawn is even, but no fair fight. */
function isDecided({ odds }: SweepPoint): boolean {
  return odds.lightRate + odds.darkRate > 0;
}

/** The first neighbours between which the lead changes hands. The points are in order of value. */
function crossing(points: SweepPoint[]): [SweepPoint, SweepPoint] | undefined {
  const decided = points.filter(isDecided);
  const index = decided.findIndex(
    (point, n) => n > 0 && lead(at(decided, n - 1)) * lead(point) <= 0,
  );
  return index < 0 ? undefined : [at(decided, index - 1), at(decided, index)];
}

/**
 * The next value to try in closing in on the fair one. A win rate moves in jumps, as one blow
 * fewer comes to kill, so the fair value is measured and not read off a line.
 */
export function nextProbe({ decimals }: FigureRange, points: SweepPoint[]): number | undefined {
  const pair = crossing(points);
  if (!pair || pair.some((point) => lead(point) === 0)) return undefined;
  const middle = Number(((pair[0].value + pair[1].value) / 2).toFixed(decimals));
  return points.some(({ value }) => value === middle) ? undefined : middle;
}

export function findingOf(points: SweepPoint[]): Finding {
  const first = points.find(isDecided);
  if (!first) return { kind: 'drawn' };
  const pair = crossing(points);
  if (!pair && lead(first) !== 0) return { kind: 'lead', side: lead(first) > 0 ? 'light' : 'dark' };
  const point = pair?.reduce((a, b) => (Math.abs(lead(b)) < Math.abs(lead(a)) ? b : a)) ?? first;
  return { kind: 'fair', point };
}
