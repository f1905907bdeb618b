// Whole years, played by bots.
import {
  fightOut,
  legalLines,
  playDay,
  playLine,
  randomBot,
  withMatch,
  yearView,
  type Bot,
  type Match,
  type Strategy,
  type Year,
} from '#engines/outpost/index';
import type { Random } from '#engines/random';

export type Fighter = (match: Match) => Match;

/** Paired years meet many of the same raids, so each is fought once. */
export function remembering(bot: Bot, fought = new Map<string, Match>()): Fighter {
  return (match) => {
    const key = JSON.stringify(match.setup);
    const finished = fought.get(key) ?? fightOut(match, bot);
    fought.set(key, finished);
    return finished;
  };
}

export function playYear(start: Year, strategy: Strategy, fight: Fighter): Year {
  let year = start;
  while (!year.ending) {
    if (year.match) year = withMatch(year, fight(year.match));
    year = playDay(year, strategy).year;
  }
  return year;
}

export function playAtRandom(start: Year, random: Random): Year {
  let year = start;
  while (!year.ending) {
    if (year.match) year = withMatch(year, fightOut(year.match, randomBot(random)));
    const next = playLine(year, random.pick(legalLines(yearView(year))));
    if (!next.ok) throw new Error(`A legal move met ${next.refusal.code}`);
    year = next.value;
  }
  return year;
}
