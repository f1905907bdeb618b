import { sum } from '#shared/lists';
import type { YearView } from '#shared/outpost/year/views';
import type { Outpost } from './state';

const POINTS = { day: 5, star: 20, hope: 20, heroLevel: 10, goldFor: 5, victory: 500 };
/** Each step past the first adds this share. */
const SHARE_A_STEP = 0.1;

/** Hope, heroes and gold count only once the year is won, so the score never falls. */
export function scoreOf(outpost: Outpost): YearView['score'] {
  const { day, log, hope, heroes, gold, ending, difficulty } = outpost;
  const ifWon = (points: number): number => (ending === 'won' ? points : 0);
  const earned = {
    days: POINTS.day * day,
    stars: POINTS.star * sum(log.map((event) => (event.kind === 'raid' ? event.stars : 0))),
    hope: ifWon(POINTS.hope * hope),
    heroes: ifWon(POINTS.heroLevel * sum(heroes.map(({ upgrades }) => upgrades.length + 1))),
    gold: ifWon(Math.floor(gold / POINTS.goldFor)),
    victory: ifWon(POINTS.victory),
  };
  const base = sum(Object.values(earned));
  const bonus = Math.round(base * SHARE_A_STEP * (difficulty - 1));
  return { total: base + bonus, parts: { ...earned, difficulty: bonus } };
}
