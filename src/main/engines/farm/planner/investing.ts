// What the planner buys and removes. It is given a `Sight`, so it knows only what a player can see.
import { WORKSHOPS } from '#shared/farm/catalog';
import type { Command } from '#shared/farm/commands';
import type { Advice } from '#shared/farm/play';
import { sum } from '#shared/lists';
import { checkBarn, checkWorkshop, mostOf, roomFor } from '../checks';
import type { Sight } from '../sight';
import { horizonOf, outlookOf, type Forecast } from '../forecast';
import type { LandImprovement } from '../landImprovement';
import { toCents, toCoins, type Cents } from '../money';
import { purchaseOf } from '../moves';
import type { Producer } from '../producer';
import { orderedLots, unitsIn } from '../selling';
import { dailyUpkeep, harvestOf } from '../worth';

/** A workshop must pay back this soon, unless the money has nothing better to do. */
const WORKSHOP_PAYBACK_DAYS = { usual: 14, idleMoney: 56 };
/** Money is idle when there is no land to save for, and it would buy the workshop this often. */
const IDLE_MULTIPLE = 10;
/** The farm is changed in steps of this share of its land, each judged afresh. */
const STEP_SHARE = 1 / 50;
/** Replacing must beat keeping by this factor, or the planner would churn. */
const REPLACE_MARGIN = 1.2;

/** What the planner may buy. The balance bots narrow it. */
export interface Means {
  producers: readonly Producer[];
  improvements: readonly LandImprovement[];
}

interface Situation {
  farm: Sight;
  means: Means;
  /** An animal or a crop must earn back what it loses in net worth within this many days. */
  horizon: number;
  /** The money beyond tonight's upkeep. A forced sale would take goods that are set aside. */
  budget: Cents;
  forecast: Forecast;
  /** The next land that is unlocked, affordable or not. */
  forSale: LandImprovement | undefined;
}

/** One step's worth of an animal or a crop. */
interface Prospect {
  producer: Producer;
  count: number;
  land: number;
  daily: Cents;
  /** The gain in net worth by the horizon, for each unit of land. */
  gain: Cents;
}

interface Option {
  command: Command;
  cost: Cents;
  daily: Cents;
  /** The gain by the horizon for each coin that it ties up. */
  rate: number;
}

/** The next purchase or removal, if any is worth making. */
export function nextInvestment(farm: Sight, means: Means): Advice | undefined {
  const horizon = horizonOf(farm);
  const now: Situation = {
    farm,
    means,
    horizon,
    budget: farm.cents - dailyUpkeep(farm),
    forecast: outlookOf(farm),
    forSale: farm.landImprovements.find(
      (land) => means.improvements.includes(land) && land.getLevel() <= farm.level,
    ),
  };
  const wanted = best(
    prospects(now, (producer) => roomFor(farm, producer)),
    ({ gain }) => gain,
  );
  const crowdedOut = wanted && farm.freeLand < wanted.producer.landUsage ? wanted : undefined;
  return moreLand(now, crowdedOut) ?? purchase(now) ?? largerBarn(now) ?? removal(now, crowdedOut);
}

function prospects(
  { farm, means, horizon, forecast }: Situation,
  most: (producer: Producer) => number,
): Prospect[] {
  const step = Math.ceil(farm.getLand() * STEP_SHARE);
  return means.producers.flatMap((producer) => {
    const count = Math.min(most(producer), Math.ceil(step / producer.landUsage));
    if (producer.level > farm.level || count <= 0) return [];
    const [land, daily] = [count * producer.landUsage, forecast.gainFrom(producer, count)];
    const gain = (daily * horizon - (producer.cost - producer.refund) * count) / land;
    return gain > 0 ? [{ producer, count, land, daily, gain }] : [];
  });
}

function moreLand({ budget, forSale }: Situation, wanted?: Prospect): Advice | undefined {
  if (!wanted || !forSale || toCents(forSale.getCost()) > budget) return undefined;
  const [cost, land] = [forSale.getCost(), forSale.getLandIncrease()];
  return {
    command: { type: 'improve', id: forSale.getName() },
    reason: { type: 'land', cost, land, daily: toCoins(wanted.daily / wanted.land) },
  };
}

function purchase(now: Situation): Advice | undefined {
  const choice = best([...producerOptions(now), ...workshopOptions(now)], ({ rate }) => rate);
  if (!choice) return undefined;
  const { command, cost, daily } = choice;
  return { command, reason: { type: 'profit', cost: toCoins(cost), daily: toCoins(daily) } };
}

function producerOptions(now: Situation): Option[] {
  const { farm, budget, forSale } = now;
  const affordable = (producer: Producer): number =>
    Math.min(mostOf(farm, producer), Math.floor(budget / (producer.cost + 2 * producer.upkeep)));
  // Land is priced at what more of it costs or, if money is plentiful, at the money waiting for it.
  const landPrice = Math.max(
    forSale ? toCents(forSale.getCost()) / forSale.getLandIncrease() : 0,
    farm.cents / Math.max(1, farm.freeLand),
  );
  return prospects(now, affordable).map(({ producer, count, daily, gain }) => ({
    command: purchaseOf(producer, count),
    cost: producer.cost * count,
    daily,
    rate: gain / (producer.cost / producer.landUsage + landPrice),
  }));
}

function workshopOptions({ farm, horizon, budget, forecast, forSale }: Situation): Option[] {
  return farm.content.items.workshop.flatMap((id): Option[] => {
    // The last batches of the year would not be finished in time to count.
    if (!checkWorkshop(farm, id).ok || horizon <= WORKSHOPS[id].days * 3) return [];
    const [cost, daily] = [toCents(WORKSHOPS[id].cost), forecast.gainFromWorkshop(id)];
    if (cost > budget) return [];
    const isIdle = !forSale && budget > cost * IDLE_MULTIPLE;
    if (daily * WORKSHOP_PAYBACK_DAYS[isIdle ? 'idleMoney' : 'usual'] < cost) return [];
    return [{ command: { type: 'build', id }, cost, daily, rate: (daily * horizon) / cost }];
  });
}

function largerBarn({ farm, budget }: Situation): Advice | undefined {
  const cost = checkBarn(farm);
  const needed = sum([harvestOf(farm), farm.workshops.needs, orderedLots(farm)].map(unitsIn));
  const { capacity } = farm.barn;
  if (!cost.ok || cost.value > budget || needed <= capacity) return undefined;
  const reason = { type: 'barn', cost: toCoins(cost.value), needed, capacity } as const;
  return { command: { type: 'enlarge' }, reason };
}

/** Clears what loses money or, once no land is for sale, what blocks something much better. */
function removal(now: Situation, better?: Prospect): Advice | undefined {
  const { farm, forecast, horizon, forSale } = now;
  const step = better?.land ?? farm.getLand() * STEP_SHARE;
  const held = farm.holdings.map(([producer, owned]) => {
    const count = Math.min(owned, Math.ceil(step / producer.landUsage));
    const daily = -forecast.gainFrom(producer, -count);
    return { id: producer.name, count, daily, perLand: daily / (count * producer.landUsage) };
  });
  const worst = best(held, ({ perLand }) => -perLand);
  if (!worst) return undefined;
  const command = { type: 'remove', id: worst.id, count: worst.count } as const;
  if (worst.daily < 0) return { command, reason: { type: 'loss', daily: toCoins(-worst.daily) } };
  if (!better || forSale || better.producer.cost * better.count > now.budget) return undefined;
  if (better.gain <= worst.perLand * horizon * REPLACE_MARGIN) return undefined;
  const [daily, betterDaily] = [toCoins(worst.perLand), toCoins(better.daily / better.land)];
  return { command, reason: { type: 'room', daily, better: better.producer.name, betterDaily } };
}

function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (leader, item) => (leader === undefined || score(item) > score(leader) ? item : leader),
    undefined,
  );
}
