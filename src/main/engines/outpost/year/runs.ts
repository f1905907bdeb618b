// Finished years, and the choices that they open. None of those makes a year easier.
import { CLASS_IDS } from '#shared/heroes/classes';
import { DIFFICULTIES, SITE_IDS } from '#shared/outpost/year/sites';
import { RUNS_KEPT } from '#shared/outpost/year/rules';
import type { Run, Runs, Unlocks } from '#shared/outpost/year/views';
import { scoreOf } from './score';
import type { Origin, Year } from './state';

export const NO_RUNS: Runs = {
  ...{ played: 0, won: 0, recent: [], best: [] },
  unlocks: { sites: SITE_IDS.slice(0, 1), difficulty: 1, classes: [] },
};

export function runOf(year: Year, time: number): Run | undefined {
  const { origin, site, difficulty, ending, day, log } = year;
  const served = log.flatMap((event) => (event.kind === 'joined' ? event.hero.class : []));
  const [classes, score] = [[...new Set(served)], scoreOf(year).total];
  return ending && { seed: origin.seed, site, difficulty, classes, ending, day, score, time };
}

/** A win opens the next site and the next step. Any class that has served may lead a year. */
export function withRun({ played, won, recent, best, unlocks }: Runs, run: Run): Runs {
  const step = run.ending === 'won' ? 1 : 0;
  const sites = Math.max(unlocks.sites.length, step * (SITE_IDS.indexOf(run.site) + 2));
  const difficulty = Math.max(unlocks.difficulty, step * (run.difficulty + 1));
  return {
    played: played + 1,
    won: won + step,
    recent: [run, ...recent].slice(0, RUNS_KEPT.recent),
    best: [...best, run].sort((one, other) => other.score - one.score).slice(0, RUNS_KEPT.best),
    unlocks: {
      sites: SITE_IDS.slice(0, sites),
      difficulty: Math.min(difficulty, DIFFICULTIES.length),
      classes: CLASS_IDS.filter((id) => unlocks.classes.includes(id) || run.classes.includes(id)),
    },
  };
}

export function newlyUnlocked(before: Unlocks, after: Unlocks): Unlocks {
  return {
    sites: after.sites.filter((id) => !before.sites.includes(id)),
    difficulty: after.difficulty > before.difficulty ? after.difficulty : 0,
    classes: after.classes.filter((id) => !before.classes.includes(id)),
  };
}

export function isUnlocked(origin: Origin, { sites, difficulty, classes }: Unlocks): boolean {
  const isClassOpen = !origin.class || classes.includes(origin.class);
  return sites.includes(origin.site) && origin.difficulty <= difficulty && isClassOpen;
}
