// The years that one seed is played as. Each differs from `best` in one way.
import { briefSheetOf } from '#engines/heroes/index';
import {
  blindBot,
  comparingBot,
  fightOut,
  greedyBot,
  searchingBot,
  startYear,
  STRATEGIES,
  type Match,
  type Year,
} from '#engines/outpost/index';
import { Random } from '#engines/random';
import { CLASS_IDS } from '#shared/heroes/classes';
import { at, recordOf } from '#shared/lists';
import { RAIDS } from '#shared/outpost/year/calendar';
import { RELIC_IDS } from '#shared/outpost/year/relics';
import { playAtRandom, playYear, remembering, type Fighter } from './yearPlayers';

export const PARTS = ['skill', 'choices', 'classes', 'relics'] as const;
export type Part = (typeof PARTS)[number];
export const RIVALS = ['planter', 'herder', 'captain'] as const;

export interface SeedResult {
  /** By trial: the day that the year was lost on, or 0 if it was won. */
  lostOn: Record<string, number>;
  /** Of the first hero's six scores. */
  dice: number;
  /** How much worse greedy play would have been, in each round of the best bot's year. */
  shortfalls: number[];
}

export function playSeed(seed: string, parts: readonly Part[]): SeedResult {
  const origin = { seed, site: 'valley', difficulty: 1 } as const;
  const start = startYear(origin);
  const { best, greedy, allFarm, allArmy } = STRATEGIES;
  const searched = new Map<string, Match>();
  const [searching, grabbing] = [remembering(searchingBot(), searched), remembering(greedyBot)];
  const shortfalls: number[] = [];
  const bestYear = playYear(start, best, remembering(comparingBot(shortfalls), searched));
  const losingSecond: Fighter = (match) =>
    match.setup.threat === at(RAIDS, 1).threat ? fightOut(match, () => []) : searching(match);
  const bestFrom = (year: Year): Year => playYear(year, best, searching);

  const trials: Record<Part, () => Record<string, Year>> = {
    skill: () => ({
      random: playAtRandom(start, new Random(seed, 'bot')),
      greedy: playYear(start, greedy, grabbing),
      greedyFields: playYear(start, greedy, searching),
      greedyRaids: playYear(start, best, grabbing),
      allFarm: playYear(start, allFarm, searching),
      allArmy: playYear(start, allArmy, searching),
      noIntents: playYear(start, best, remembering(blindBot)),
      noScouts: playYear(start, { ...best, heedsScouts: false }, searching),
    }),
    choices: () => ({
      ...recordOf(RIVALS, (id) => playYear(start, STRATEGIES[id], searching)),
      richer: bestFrom({ ...start, gold: start.gold * 1.25 }),
      lostSecond: playYear(start, best, losingSecond),
    }),
    classes: () => recordOf(CLASS_IDS, (id) => bestFrom(startYear({ ...origin, class: id }))),
    // Held from the first day, on top of the seven that the raids bring.
    relics: () => recordOf(RELIC_IDS, (id) => bestFrom({ ...start, spoils: [id] })),
  };
  const years = parts.flatMap((part) => Object.entries(trials[part]()));
  const days = [['best', bestYear] as const, ...years].map(([name, { ending, day }]) => [
    name,
    ending === 'won' ? 0 : day,
  ]);
  const dice = briefSheetOf(at(start.heroes, 0).hero).total;
  return { lostOn: Object.fromEntries(days) as SeedResult['lostOn'], dice, shortfalls };
}
