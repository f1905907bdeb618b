// The engine's one entry.

// A raid: making one, playing it, and showing it.
export { forecastOf } from './raid/forecast';
export { fightOut, hintFor } from './raid/hint';
export { play, resume, rewind, startRaid, take, undo, type Match } from './raid/match';
export { setRaidSetup, skirmishSetup } from './raid/setups';
export { defenderOf, rollParty } from './raid/squad';
export { outcomeOf, profileOf, raidView } from './raid/views';

// Bots, which see only what a player sees.
export {
  blindBot,
  comparingBot,
  greedyBot,
  playOut,
  randomBot,
  searchingBot,
  type Bot,
} from './raid/bots';

// A year: making one, playing it, and showing it.
export { copyOfHero } from './year/company';
export { isUnlocked, newlyUnlocked, NO_RUNS, runOf, withRun } from './year/runs';
export type { Year } from './year/state';
export { legalLines, offersOf, yearView } from './year/views';
export { linesOf, playLine, resumeYear, startYear, takeBack, withMatch } from './year/year';

// Its bots.
export { adviceFor, playDay } from './year/bots/advice';
export { STRATEGIES, type Strategy } from './year/bots/strategies';
