// The planner's judgement. It is given a `Sight`, so it knows only what a player can see.
import { YEAR_DAYS } from '#shared/farm/calendar';
import { idsOf, WORKSHOPS } from '#shared/farm/catalog';
import type { Advice, Command } from '#shared/farm/play';
import { sum } from '#shared/lists';
import { checkBarn, checkImprovement, checkWorkshop, mostOf, roomFor } from './checks';
import { canDeliver } from './events';
import type { Sight } from './farm';
import { Forecast, sharesOfDays } from './forecast';
import { ALL_PRODUCERS } from './items';
import { toCents, toCoins, type Cents } from './money';
import type { Producer } from './producer';
import { orderedLots, surplusLots, unitsIn } from './selling';
import { harvestOf } from './worth';

/** A purchase must repay what it loses in net worth within this many days. */
const HORIZON_DAYS = 28;
/** Goods are held back while they fetch less than this share of what the next days should give. */
const PATIENCE = 0.8;
const SELLING_OUTLOOK_DAYS = 5;
/** The farm is changed in steps of this share of its land, each judged afresh. */
const STEP_SHARE = 1 / 50;
/** Replacing must beat keeping by this factor, or the planner would churn. */
const REPLACE_MARGIN = 1.2;

/** What the planner may buy. The balance bots narrow it. */
export interface Means {
  producers: readonly Producer[];
  workshops: boolean;
  land: boolean;
}

export const ALL_MEANS: Means = { producers: ALL_PRODUCERS, workshops: true, land: true };

export function purchaseOf({ kind, name }: Producer, count: number): Command {
  return { type: kind === 'animal' ? 'buy' : 'plant', id: name, count } as Command;
}

export function deliveries(farm: Sight): Advice | undefined {
  for (const order of farm.orders.filter((open) => canDeliver(farm, open))) {
    const market = toCoins(farm.market.takings(order.good, order.quantity));
    if (order.reward <= market) continue;
    const reason = { type: 'order', reward: order.reward, market } as const;
    return { command: { type: 'deliver', order: order.number }, reason };
  }
}

export function sales(farm: Sight): Advice[] {
  const forecast = new Forecast(farm, sharesOfDays(farm.day + 1, SELLING_OUTLOOK_DAYS));
  return surplusLots(farm).flatMap(([id, spare]): Advice[] => {
    const count = farm.market.unitsAbove(id, forecast.closingPrice(id) * PATIENCE, spare);
    if (count === 0) return [];
    const takings = farm.market.takings(id, count);
    const [each, kept] = [toCoins(takings / count), farm.barn.count(id) - count];
    const reason = { type: 'sale', takings: toCoins(takings), each, kept } as const;
    return [{ command: { type: 'sell', id, count }, reason }];
  });
}

interface Prospect {
  producer: Producer;
  count: number;
  daily: Cents;
  /** The gain in net worth by the horizon, for each unit of land. */
  yield: Cents;
}

/** The next purchase or removal, if any is worth making. */
export function investment(farm: Sight, means: Means): Advice | undefined {
  const scored = farm.place.rules === 'seasons' && farm.day <= YEAR_DAYS;
  const horizon = scored ? Math.min(HORIZON_DAYS, YEAR_DAYS + 1 - farm.day) : HORIZON_DAYS;
  const forecast = new Forecast(farm, sharesOfDays(farm.day, horizon));
  const step = Math.ceil(farm.getLand() * STEP_SHARE);
  const prospect = (producer: Producer, most: number): Prospect => {
    const count = Math.min(most, Math.ceil(step / producer.landUsage));
    const daily = forecast.gainFrom(producer, count);
    const gain = daily * horizon - (producer.cost - producer.refund) * count;
    return { producer, count, daily, yield: gain / (producer.landUsage * count) };
  };
  const worthwhile = (most: (producer: Producer) => number): Prospect[] =>
    means.producers
      .filter((producer) => producer.level <= farm.level && most(producer) > 0)
      .map((producer) => prospect(producer, most(producer)))
      .filter((found) => found.yield > 0);

  const wanted = best(
    worthwhile((producer) => roomFor(farm, producer)),
    (found) => found.yield,
  );
  const forSale = farm.landImprovements.find((land) => means.land && land.getLevel() <= farm.level);
  const crowded = wanted !== undefined && farm.freeLand < wanted.producer.landUsage;
  if (crowded && forSale && checkImprovement(farm, forSale).ok) {
    const [cost, land] = [forSale.getCost(), forSale.getLandIncrease()];
    const daily = toCoins(wanted.daily / (wanted.count * wanted.producer.landUsage));
    return {
      command: { type: 'improve', id: forSale.getName() },
      reason: { type: 'land', cost, land, daily },
    };
  }

  // Land is priced at what more of it costs or, when money is plentiful, at the money waiting for it.
  const landPrice = Math.max(
    forSale ? toCents(forSale.getCost()) / forSale.getLandIncrease() : 0,
    farm.cents / Math.max(1, farm.freeLand),
  );
  const options = worthwhile((producer) => mostOf(farm, producer)).map((found) => ({
    command: purchaseOf(found.producer, found.count),
    cost: found.producer.cost * found.count,
    daily: found.daily,
    rate: found.yield / (found.producer.cost / found.producer.landUsage + landPrice),
  }));
  for (const id of idsOf(WORKSHOPS).filter((id) => means.workshops && checkWorkshop(farm, id).ok)) {
    const { cost, days } = WORKSHOPS[id];
    const daily = forecast.gainFromWorkshop(id);
    if (daily * HORIZON_DAYS * 2 < toCents(cost) || horizon <= days * 3) continue;
    const rate = (daily * horizon) / toCents(cost);
    options.push({ command: { type: 'build', id }, cost: toCents(cost), daily, rate });
  }
  const choice = best(options, ({ rate }) => rate);
  if (choice) {
    const { command, cost, daily } = choice;
    return { command, reason: { type: 'profit', cost: toCoins(cost), daily: toCoins(daily) } };
  }
  return barn(farm) ?? removal(farm, forecast, horizon, crowded && !forSale ? wanted : undefined);
}

function barn(farm: Sight): Advice | undefined {
  const cost = checkBarn(farm);
  const needed = sum([harvestOf(farm), farm.workshops.needs, orderedLots(farm)].map(unitsIn));
  const { capacity } = farm.barn;
  if (!cost.ok || needed <= capacity) return undefined;
  const reason = { type: 'barn', cost: toCoins(cost.value), needed, capacity } as const;
  return { command: { type: 'enlarge' }, reason };
}

/** Clears what loses money, or what stands in the way of something much better. */
function removal(
  farm: Sight,
  forecast: Forecast,
  horizon: number,
  better: Prospect | undefined,
): Advice | undefined {
  const neededLand = better ? better.count * better.producer.landUsage : 1;
  const held = farm.holdings.map(([producer, owned]) => {
    const count = Math.min(owned, Math.ceil(neededLand / producer.landUsage));
    const daily = -forecast.gainFrom(producer, -count);
    return { producer, count, daily, perLand: daily / (count * producer.landUsage) };
  });
  const worst = best(held, ({ perLand }) => -perLand);
  if (!worst) return undefined;
  const command = { type: 'remove', id: worst.producer.name, count: worst.count } as const;
  if (worst.daily < 0) return { command, reason: { type: 'loss', daily: toCoins(-worst.daily) } };
  if (!better || better.producer.cost * better.count > farm.cents) return undefined;
  if (better.yield <= worst.perLand * horizon * REPLACE_MARGIN) return undefined;
  return {
    command,
    reason: {
      type: 'room',
      daily: toCoins(worst.perLand),
      better: better.producer.name,
      betterDaily: toCoins(better.daily / neededLand),
    },
  };
}

export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (leader, item) => (leader === undefined || score(item) > score(leader) ? item : leader),
    undefined,
  );
}
