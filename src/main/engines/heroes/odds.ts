// Every figure here is counted over all possible throws. Nothing is sampled.
import { ABILITIES } from '#shared/heroes/abilities';
import { METHODS, type HouseRules, type Method, type SeededMethod } from '#shared/heroes/hero';
import { SCORE_RANGE, TOTAL_RANGE } from '#shared/heroes/limits';
import type { Distribution } from '#shared/heroes/views';
import { at, recordOf, sum } from '#shared/lists';
import { allThrows } from './dice';

interface Odds {
  method: SeededMethod;
  scores: Distribution;
  totals: Distribution;
}

/** Shares that make up a certainty may add up to a hair more or less than 1. */
const ROUNDING = 1e-14;

const known = new Map<SeededMethod, Odds>();

const ranks = recordOf(METHODS, (): number[] => []);

/** The share of all rolls whose total is lower. */
export function betterThan(source: Method, total: number): number {
  return (ranks[source][total] ??= chanceBetween(oddsOf(source).totals, 0, total - 1));
}

/** Scores that no seed gave are compared with the specification's roll. */
export function oddsOf(source: Method): Odds {
  const method = source === '3d6' ? '3d6' : '4d6';
  const odds = known.get(method) ?? {
    method,
    scores: sharesOf(waysToScore(method), SCORE_RANGE.min),
    totals: totalsWith(method),
  };
  known.set(method, odds);
  return odds;
}

/** How many of all possible throws give each score. The score is the index. */
export function waysToScore(method: SeededMethod): number[] {
  const ways = zeros(SCORE_RANGE.max);
  for (const { base } of allThrows(method)) add(ways, base, 1);
  return ways;
}

/** The chance of each total together with at least `count` scores of `score` or more. */
export function totalsWith(
  method: SeededMethod,
  { count, score: high }: NonNullable<HouseRules['atLeast']> = { count: 0, score: Infinity },
): Distribution {
  const scoreWays = waysToScore(method);
  // ways[highs][total] after each ability. High scores past the `count` asked for need no row.
  const blank = (): number[][] => Array.from({ length: count + 1 }, () => zeros(TOTAL_RANGE.max));
  let ways = blank();
  add(at(ways, 0), 0, 1);
  for (let thrown = 0; thrown < ABILITIES.length; thrown++) {
    const next = blank();
    ways.forEach((row, highs) => {
      scoreWays.forEach((waysOfScore, score) => {
        const nextRow = at(next, score >= high ? Math.min(highs + 1, count) : highs);
        for (let total = 0; total <= thrown * SCORE_RANGE.max; total++) {
          add(nextRow, total + score, at(row, total) * waysOfScore);
        }
      });
    });
    ways = next;
  }
  return sharesOf(at(ways, count), TOTAL_RANGE.min, sum(ways.map(sum)));
}

/** The chance of a value from `min` to `max`, both included. */
export function chanceBetween({ lowest, chances }: Distribution, min = 0, max = Infinity): number {
  const end = Math.min(max - lowest + 1, chances.length);
  let chance = 0;
  for (let index = Math.max(min - lowest, 0); index < end; index++) chance += at(chances, index);
  return chance > 1 - ROUNDING ? 1 : chance;
}

function sharesOf(ways: number[], lowest: number, all = sum(ways)): Distribution {
  return { lowest, chances: ways.slice(lowest).map((count) => count / all) };
}

function zeros(lastIndex: number): number[] {
  return new Array<number>(lastIndex + 1).fill(0);
}

function add(counts: number[], index: number, amount: number): void {
  counts[index] = at(counts, index) + amount;
}
