// What to buy next.
import type { ClassId } from '#shared/heroes/classes';
import { at, sum } from '#shared/lists';
import { LANES } from '#shared/outpost/raid/board';
import { CLASS_ROWS } from '#shared/outpost/raid/defenders';
import { RAIDERS } from '#shared/outpost/raid/raiders';
import { ANIMAL_IDS, BUILDING_IDS, type GearId } from '#shared/outpost/year/goods';
import { laneOfField, WORDS } from '#shared/outpost/year/moves';
import type { Why } from '#shared/outpost/year/views';
import type { DayMove } from '../deals';
import type { Member, Outpost } from '../state';
import { CLASS_WORTH, type Strategy, type Want } from './strategies';

export interface Purchase {
  move: DayMove;
  why: Why;
}

/** A point of might is worth this many hit points, or this much gold. */
const MIGHT_IN = { hp: 3, gold: 30 };

export function leastBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  return items.toSorted((one, other) => measure(one) - measure(other))[0];
}

function worthOf({ base, price, person }: Member): number {
  const body = base.might + base.hp / MIGHT_IN.hp;
  return body + (CLASS_WORTH[person.class] ?? 0) - price / MIGHT_IN.gold;
}

/** The purchase that brings the outpost one nearer to `count` of something, if it lacks any. */
function purchaseFor(
  outpost: Outpost,
  want: Want,
  count: number,
  { looksAhead }: Strategy,
): Purchase | undefined {
  const { plots, heroes, tavern, animals, buildings } = outpost;
  const lacks = (things: readonly unknown[]): boolean => things.length < count;
  if (want === 'field' && lacks(plots.filter(({ isCleared }) => isCleared))) {
    const wild = (lane: number): number =>
      plots.filter((plot, field) => !plot.isCleared && laneOfField(field) === lane).length;
    const lane = at(WORDS.lane, leastBy(LANES, (one) => -wild(one)) ?? 0);
    return { move: { kind: 'clear', lane }, why: 'pays' };
  }
  if (want === 'hero' && lacks(heroes)) {
    const guest = leastBy(tavern, (one) => (looksAhead ? -worthOf(one) : one.price));
    return guest && { move: { kind: 'hire', hero: guest.person.class }, why: 'strength' };
  }
  const animal = ANIMAL_IDS.find((id) => id === want);
  if (animal && lacks(animals.filter((id) => id === animal))) {
    return { move: { kind: 'buy', animal }, why: 'pays' };
  }
  const building = BUILDING_IDS.find((id) => id === want);
  if (building && !buildings.includes(building)) {
    return {
      move: { kind: 'build', building },
      why: building === 'granary' ? 'winter' : 'strength',
    };
  }
  if (want !== 'gear' || !lacks(heroes.flatMap(({ gear }) => gear))) return undefined;
  const next = leastBy(heroes.slice(0, outpost.rules.squad), ({ gear }) => gear.length);
  if (!next) return undefined;
  const hero = next.person.class;
  const gear = next.gear.includes('weapon') ? secondGearOf(hero) : 'weapon';
  return { move: { kind: 'equip', hero, gear }, why: 'strength' };
}

/** A charm is wasted on an ability that might does not strengthen. */
function secondGearOf(id: ClassId): GearId {
  const { effects } = CLASS_ROWS[id].ability;
  const gains = effects.some(({ verb, might }) => might && verb !== 'shield');
  return gains ? 'charm' : 'armour';
}

/** The wishes that are still to be met, in their order. */
export function* wishList(outpost: Outpost, strategy: Strategy): Generator<Purchase> {
  for (const [want, count, lastDay = Infinity] of strategy.wishes) {
    const purchase = outpost.day <= lastDay && purchaseFor(outpost, want, count, strategy);
    if (purchase) yield purchase;
  }
}

/** Stakes for the busiest lane that has no trap. One who ignores the scouts begins with the middle. */
export function trapFor(
  { report, traps }: Outpost,
  { heedsScouts }: Strategy,
): Purchase | undefined {
  const gain = (lane: number): number =>
    heedsScouts
      ? sum((report?.lanes[lane] ?? []).map((raider) => (RAIDERS[raider].rank ? 2 : 1)))
      : 2 - Math.abs(lane - 1) / 2;
  const free = LANES.filter((lane) => !traps[lane] && gain(lane) > 1);
  const lane = leastBy(free, (one) => -gain(one));
  if (lane === undefined) return undefined;
  return { move: { kind: 'trap', lane: at(WORDS.lane, lane), trap: 'stakes' }, why: 'scouts' };
}
