import { expect, test } from 'vitest';
import { percentOf } from '#shared/battle/chance';
import { setupOf } from '#shared/battle/figures';
import { ratedFavourites } from './calibration.testing';
import { estimateChances, positionsToRate, verdictOf } from './chance';
import { Match } from './match';
import { playBattle } from './seeded';
import { squads } from './scene.testing';

const SETUP = setupOf({ light: 'elves', dark: 'undead' });

test('of positions rated near 70%, about 70% are won', { tags: ['slow'] }, () => {
  const near = ratedFavourites(700).filter(({ chance }) => Math.abs(chance - 0.7) <= 0.1);
  const won = near.filter((position) => position.won).length / near.length;
  expect(near.length).toBeGreaterThan(200);
  // Two and a half standard errors. The benchmark checks a far larger sample.
  expect(Math.abs(won - 0.7)).toBeLessThan(0.07);
});

test('the chance starts at the matchup’s odds and ends at the result', () => {
  const log = playBattle(SETUP, '18');
  const [first, last] = estimateChances({ log, positions: [0, log.moves.length] });
  expect(Math.abs(first.light - 0.2876)).toBeLessThan(0.04);
  expect(last).toEqual({ position: 140, light: 1 });
});

test('a chance knows nothing of the seed, the later moves or the winner', () => {
  const log = playBattle(SETUP, '18');
  const blind = { ...log, seed: 'other', winner: 'dark', moves: log.moves.slice(0, 60) };
  expect(estimateChances({ log: blind, positions: [60] })).toEqual(
    estimateChances({ log, positions: [60] }),
  );
});

test('a commanded side is expected to follow the hints', () => {
  const { log } = new Match(SETUP, '1', { side: 'light', opponent: 'random' });
  expect(estimateChances({ log, positions: [0] })[0].light).toBeGreaterThan(0.98);
});

test('a draw counts as half a win', () => {
  const edits = {
    ...squads({ elves: [0, 0, 1], undead: [0, 0, 1] }),
    'elves.warrior.sword': 0.01,
    'undead.warrior.spear': 0,
  };
  const log = playBattle(setupOf(SETUP, edits), 's');
  expect(estimateChances({ log, positions: [1990] })[0].light).toBe(0.5);
});

test('every position of a usual battle is rated, and a bounded number of the longest', () => {
  const units = Array(16);
  expect(positionsToRate({ units, moves: Array(5) }, 2)).toEqual([3, 4, 5]);
  expect(positionsToRate({ units, moves: Array(300) })).toHaveLength(301);
  const longest = positionsToRate({ units, moves: Array(100_000) });
  expect(longest.length).toBeLessThan(900);
  expect(longest.at(-1)).toBe(100_000);
});

test('among a hundred units every fifth position is rated, and the latest', () => {
  expect(positionsToRate({ units: Array(100), moves: Array(12) })).toEqual([0, 5, 10, 12]);
});

/** The dark side opens round 1, and the light side round 2 with move 17. */
const LOG = { ...playBattle(SETUP, '18'), moves: [] };
for (const [round, side] of [
  [1, 'dark'],
  [1, 'light'],
  [2, 'light'],
]) {
  LOG.moves.push(...Array(8).fill({ round, actor: `${side}-mage-1` }));
}
const verdict = (chances, winner) => verdictOf(chances, winner, LOG);
const along = (...lights) => lights.map((light, position) => ({ position, light }));

test('the turning point is the step that did most for the winner while they were not ahead', () => {
  expect(verdict(along(0.5, 0.25, 0.88, 0.49, 0), 'dark')).toEqual({
    atStart: 50,
    lowest: 12,
    isUpset: false,
    turningPoint: { position: 3, before: 12, after: 51 },
  });
  expect(verdict(along(0.5, 0.7, 1), 'light').turningPoint.position).toBe(1);
});

test('a side that led all the way has no turning point', () => {
  expect(verdict(along(0.998, 0.996, 1), 'light').turningPoint).toBeUndefined();
  expect(verdict(along(0.62, 0.51, 0.9, 1), 'light').turningPoint).toBeUndefined();
});

test('nor has a side that crept into the lead', () => {
  const creeping = along(0.4, 0.49, 0.58, 0.8, 1);
  expect(verdict(creeping, 'light').turningPoint).toBeUndefined();
});

test('among a hundred units, a step that may be noise is no turning point', () => {
  const chances = along(0.45, 0.6, 1);
  expect(verdict(chances, 'light').turningPoint.position).toBe(1);
  expect(verdictOf(chances, 'light', { ...LOG, units: Array(100) }).turningPoint).toBeUndefined();
});

test('a turn at the opening of a round is put down to the coin, if the winner won it', () => {
  const turningAt = (position, winner) => {
    const last = winner === 'light' ? 1 : 0;
    return verdict(along(...Array(position).fill(0.5), last), winner).turningPoint.byToss;
  };
  expect([turningAt(1, 'dark'), turningAt(17, 'light')]).toEqual([1, 2]);
  expect([turningAt(1, 'light'), turningAt(9, 'light')]).toEqual([undefined, undefined]);
});

test('a win from under 20% is an upset', () => {
  const isUpset = (light) => verdict(along(light, 1), 'light').isUpset;
  expect([0, 0.19, 0.2].map(isUpset)).toEqual([true, true, false]);
});

test('the result and the timeline round a chance alike, and the two sides make 100%', () => {
  expect([percentOf(0.125, 'light'), percentOf(0.125, 'dark')]).toEqual([13, 87]);
  expect(verdict(along(0.125, 0), 'dark').atStart).toBe(87);
});
