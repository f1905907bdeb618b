// The bot that runs the days. It is given the outpost, and never the seed.
import { sum } from '#shared/lists';
import { DAYS, raidDayFrom } from '#shared/outpost/year/calendar';
import { CROP_ROWS } from '#shared/outpost/year/goods';
import { MAX_MOVES_A_DAY } from '#shared/outpost/year/rules';
import type { Counsel } from '#shared/outpost/year/views';
import { fightersOf, upgradesDue } from '../company';
import { goesHungry } from '../days';
import { dealOf, trapCost, type DayMove } from '../deals';
import { isOpen, ripeOn, seedCost } from '../fields';
import type { Outpost } from '../state';
import { leastBy, trapFor, wishList, type Purchase } from './shopping';
import { nextStop, sowingPlan } from './sowing';
import { FAVOURITE_RELICS, FAVOURITE_UPGRADES, type Strategy } from './strategies';

/** Before this day a raid is too small to be worth a trap. */
const FIRST_DAY_OF_TRAPS = 18;

export function counselFor(outpost: Outpost, strategy: Strategy): Counsel {
  const isSpent = outpost.movesToday >= MAX_MOVES_A_DAY;
  for (const { move, why } of isSpent ? choices(outpost) : ideas(outpost, strategy)) {
    if (costOf(outpost, move) <= outpost.gold) return { move, why };
  }
  return { move: { kind: 'next' }, why: 'ready' };
}

/** Past all gold, for a move that cannot be made. */
function costOf(outpost: Outpost, move: DayMove): number {
  const deal = dealOf(outpost, move);
  return 'refusal' in deal ? Infinity : deal.cost;
}

/** The most pressing first. Some cannot be made, or have been. */
function* ideas(outpost: Outpost, strategy: Strategy): Generator<Purchase> {
  if (outpost.match) return;
  const { day } = outpost;
  yield* choices(outpost);
  if (day < DAYS && goesHungry(outpost)) yield { move: { kind: 'provision' }, why: 'food' };
  yield* sowingPlan(outpost, strategy);
  if (day === raidDayFrom(day)) yield* preparations(outpost, strategy);

  const spare = outpost.gold - reserveOf(outpost, strategy);
  for (const purchase of wishList(outpost, strategy)) {
    const cost = costOf(outpost, purchase.move);
    if (cost <= spare) yield purchase;
    if (cost < Infinity && strategy.looksAhead && day < DAYS) return;
  }
}

function* choices(outpost: Outpost): Generator<Purchase> {
  const rankIn =
    (favourites: readonly string[]) =>
    (id: string): number =>
      favourites.includes(id) ? favourites.indexOf(id) : favourites.length;
  const relic = leastBy(outpost.spoils, rankIn(FAVOURITE_RELICS));
  if (relic) yield { move: { kind: 'take', relic }, why: 'relic' };
  for (const member of outpost.heroes) {
    const upgrade = leastBy(upgradesDue(outpost, member), rankIn(FAVOURITE_UPGRADES));
    if (upgrade)
      yield { move: { kind: 'learn', hero: member.person.class, upgrade }, why: 'upgrade' };
  }
}

function* preparations(outpost: Outpost, strategy: Strategy): Generator<Purchase> {
  const { day, heroes } = outpost;
  const fighters = fightersOf(outpost);
  const hasRelief = heroes.some((one) => !one.healsOn && !one.isResting && !fighters.includes(one));
  for (const { person, healsOn } of fighters) {
    if (!healsOn) continue;
    yield { move: { kind: 'heal', hero: person.class }, why: 'wound' };
    if (hasRelief) yield { move: { kind: 'rest', hero: person.class }, why: 'wound' };
  }
  const trap = trapFor(outpost, strategy);
  if (trap && (day >= FIRST_DAY_OF_TRAPS || outpost.rules.freeTraps)) yield trap;
}

/** Gold for the seed that goes in before the next stop, and for the traps of the next raid. */
function reserveOf(outpost: Outpost, { looksAhead }: Strategy): number {
  const { day, plots, rules } = outpost;
  const seed = plots.map((plot) => {
    const { crop, next } = plot;
    const isDue = next && !isOpen(plot) && ripeOn(outpost, plot) <= nextStop(day);
    return isDue && crop && CROP_ROWS[crop].good !== 'gold' ? seedCost(outpost, next) : 0;
  });
  const setsTraps =
    looksAhead && day !== raidDayFrom(day) && raidDayFrom(day) >= FIRST_DAY_OF_TRAPS;
  return sum(seed) + (setsTraps ? rules.traps * trapCost(outpost, 'stakes') : 0);
}
