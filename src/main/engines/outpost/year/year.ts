// A year as a player meets it: moves are checked, told as events, and kept as lines.
import { at } from '#shared/lists';
import { LANES, MAX_FIELDS_IN_LANE } from '#shared/outpost/raid/board';
import { lineOf, parseStep } from '#shared/outpost/raid/notation';
import { raidDayFrom } from '#shared/outpost/year/calendar';
import { laneOfField, lineOfMove, parseMove, WORDS, type Move } from '#shared/outpost/year/moves';
import { MAX_MOVES_A_DAY, STARTING_FOOD } from '#shared/outpost/year/rules';
import { SITES } from '#shared/outpost/year/sites';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import { RELEASED_CLASSES } from '../../heroes/index';
import { Random } from '../../random';
import { play, startRaid, take, type Match } from '../raid/match';
import { unitOf } from '../raid/state';
import { outcomeOf } from '../raid/views';
import { RELEASED_RELICS } from '../released';
import { guestsOf, memberOf, rollHero, upgradesDue } from './company';
import { passNight } from './days';
import { dealOf, type Deal } from './deals';
import { comeHome, setupOf } from './raids';
import { rulesOf, tell, type Origin, type Outpost, type Year } from './state';

export function startYear(origin: Origin): Year {
  const { seed, site, difficulty } = origin;
  const endowed = { site, difficulty, buildings: [], relics: [] };
  const rules = rulesOf(endowed);
  const id = origin.class ?? new Random(seed, 'founder').pick(RELEASED_CLASSES);
  const founder = memberOf(origin.hero ?? rollHero(seed, 0, id), 1);
  const year: Year = {
    ...{ origin, lines: [], movesToday: 0, latest: 0, log: [] },
    ...endowed,
    deck: new Random(seed, 'spoils').shuffled(RELEASED_RELICS),
    rules,
    ...{ day: 1, gold: rules.startingGold, food: STARTING_FOOD, salves: 0, hope: rules.maxHope },
    plots: WORDS.field.map((_, field) => ({
      isCleared: field % MAX_FIELDS_IN_LANE < at(SITES[site].fields, laneOfField(field)),
      age: 0,
    })),
    animals: [],
    traps: LANES.map(() => undefined),
    ...{ heroes: [founder], militia: ['warrior', 'archer', 'warrior'], graves: [], tavern: [] },
    ...{ report: undefined, spoils: [], match: undefined, ending: undefined },
  };
  year.tavern = guestsOf(year);
  tell(year, { kind: 'joined', hero: founder.person });
  return year;
}

export function choiceDue(outpost: Outpost): 'relic' | 'upgrade' | undefined {
  if (outpost.spoils.length > 0) return 'relic';
  const isDue = outpost.heroes.some((member) => upgradesDue(outpost, member).length > 0);
  return isDue ? 'upgrade' : undefined;
}

/** The deal behind any move, whether or not there is gold for it. It would change this very year. */
export function termsOf(year: Year, move: Move): Deal | Refused {
  const { match } = year;
  const outcome = match && outcomeOf(match);
  const passesTime = move.kind === 'next' || move.kind === 'wait';
  if (year.ending) return refuse('outpost.yearOver', {});
  if (match && !(outcome && passesTime)) return refuse('outpost.underAttack', {});
  if (!passesTime) {
    const isChoice = move.kind === 'take' || move.kind === 'learn';
    if (isChoice || year.movesToday < MAX_MOVES_A_DAY) return dealOf(year, move);
    return refuse('outpost.tooManyMoves', { max: MAX_MOVES_A_DAY });
  }
  const what = choiceDue(year);
  if (what) return refuse('outpost.chooseFirst', { what });

  function make(): void {
    if (match && outcome) {
      year.lines = [...year.lines, ...raidLines(year, match)];
      comeHome(year, match, outcome);
      if (!year.ending) passNight(year);
    } else if (year.day === raidDayFrom(year.day)) year.match = startRaid(setupOf(year));
    else while (!passNight(year) && move.kind === 'next');
  }
  return { cost: 0, make };
}

export function lackOfGold({ gold }: Outpost, { cost }: Deal): Refused | undefined {
  return cost > gold ? refuse('outpost.tooDear', { cost, gold }) : undefined;
}

export function makeMove(before: Year, move: Move): Result<Year> {
  const year = { ...before };
  const deal = termsOf(year, move);
  if ('refusal' in deal) return deal;
  const lack = lackOfGold(year, deal);
  if (lack) return lack;
  year.gold -= deal.cost;
  deal.make();
  year.lines = [...year.lines, lineOfMove(move)];
  year.movesToday = move.kind === 'next' || move.kind === 'wait' ? 0 : year.movesToday + 1;
  year.latest = year.log.length - before.log.length;
  return ok(year);
}

/** The year, with its raid gone on to this. */
export function withMatch(year: Year, match: Match): Year {
  return { ...year, match, latest: 0 };
}

/** A line is a step of the raid while one is being fought, and otherwise a move of the year. */
export function playLine(year: Year, line: string): Result<Year> {
  const { match } = year;
  const move = parseMove(line);
  if (move.ok) return makeMove(year, move.value);
  const step = parseStep(line);
  if (!match) return step.ok ? refuse('outpost.noRaid', {}) : move;
  const next = step.ok ? play(match, step.value) : step;
  return next.ok ? ok(withMatch(year, next.value)) : next;
}

/** The placing of the squad in at most a move for each, and then the steps. */
function raidLines(year: Year, { setup, steps }: Match): string[] {
  const lines = [];
  let placing = startRaid(setupOf(year));
  for (const [index, { place: target }] of setup.squad.entries()) {
    const unit = index + 1;
    if (target === undefined || unitOf(placing.raid, unit)?.place === target) continue;
    const order = { kind: 'move', unit, target } as const;
    placing = take(placing, order);
    lines.push(lineOf(order));
  }
  return [...lines, ...steps.map(lineOf)];
}

export function linesOf(year: Year): readonly string[] {
  return year.match ? [...year.lines, ...raidLines(year, year.match)] : year.lines;
}

/** Plays a stored year again, and names the first move that cannot have been made. */
export function resumeYear(origin: Origin, lines: readonly string[]): Result<Year> {
  let year = startYear(origin);
  for (const [index, text] of lines.entries()) {
    const next = playLine(year, text);
    if (!next.ok) return refuse('outpost.wrongMove', { move: index + 1, text, why: next.refusal });
    year = next.value;
  }
  return ok({ ...year, latest: 0 });
}

/** Only today's moves: none of them shows anything that was hidden. */
export function takeBack(year: Year): Result<Year> {
  if (year.movesToday === 0) return refuse('outpost.nothingToTakeBack', {});
  return resumeYear(year.origin, year.lines.slice(0, -1));
}
