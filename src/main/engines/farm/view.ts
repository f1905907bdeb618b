import { dateOf, seasonDays, seasonOn } from '#shared/farm/calendar';
import type { Counts, GoodId } from '#shared/farm/catalog';
import type {
  BarnView,
  FarmView,
  FirstStep,
  GoodView,
  Quantities,
  Quantity,
} from '#shared/farm/views';
import { at, recordOf } from '#shared/lists';
import { refuse } from '#shared/result';
import { checkBarn, checkHas } from './checks';
import type { Sight } from './sight';
import { countLimit } from './content';
import { checkDay } from './day';
import { outlookOf } from './forecast';
import type { GameManager } from './gameManager';
import { Projection } from './homestead/projection';
import { homesteadView } from './homestead/view';
import { milestonesAhead, nextMilestones } from './milestones';
import { toCoins, type Cents } from './money';
import { plotViews } from './plotViews';
import { seasonalPrice, usualPrice } from './prices';
import { addUp, askingPrice, surplusLots, unitsIn, valueOf } from './selling';
import { bestBuy, improvementViews, offerViews, whyNot, workshopViews } from './shopView';
import { dailyUpkeep, hasFailed, netWorth, profitAt } from './worth';

export const USUAL_QUANTITIES: Quantities = { shop: 1, barn: 'max' };

export function farmView(game: GameManager, quantities = USUAL_QUANTITIES): FarmView {
  const { farm } = game;
  const { day, level, content } = farm;
  const forecast = outlookOf(farm);
  const offers = offerViews(farm, forecast, quantities.shop);
  const ahead = milestonesAhead(farm);
  const actions = game.displayAvailableActions();
  const [worth, upkeep] = [netWorth(farm), dailyUpkeep(farm)];
  const expected = farm.ground && new Projection(farm, farm.ground);
  return {
    ...farm.place,
    seed: farm.toState().seed,
    ...dateOf(farm.place, day),
    day,
    seasonDays: seasonDays(farm.place),
    money: farm.getMoney(),
    netWorth: toCoins(worth),
    profit: toCoins(profitAt(farm.place, worth)),
    upkeep: toCoins(upkeep),
    shortOfCash: upkeep > farm.cents,
    land: farm.getLand(),
    freeLand: farm.freeLand,
    level,
    sales: toCoins(farm.sales),
    levelSales: { from: at(content.levels, level - 1).sales, to: content.levels[level]?.sales },
    headcount: recordOf(['animal', 'crop'], (kind) => ({
      count: farm.headcount(kind),
      limit: countLimit(content, kind, level),
    })),
    quantities,
    plots: plotViews(farm),
    homestead: homesteadView(farm),
    trends: trendsOf(farm),
    offers,
    bestBuy: bestBuy(offers),
    improvements: improvementViews(farm),
    workshops: workshopViews(farm, forecast),
    barn: barnView(farm, quantities.barn),
    orders: farm.orders.map((order) => ({
      ...order,
      have: farm.barn.count(order.good),
      expected: expected?.supplyFor(order),
      market: toCoins(farm.market.takings(order.good, order.quantity)),
      whyNot: whyNot(checkHas(order.good, farm.barn.count(order.good), order.quantity)),
    })),
    milestones: { next: nextMilestones(ahead), ahead, reached: farm.milestones },
    actions,
    firstStep: firstStep(farm),
    failed: hasFailed(farm),
    whyNoDay: whyNot(checkDay(farm)),
    whyNoUndo: actions.includes('undo') ? undefined : refuse('farm.nothingToUndo', {}).refusal,
    yearEnded: farm.firstYear !== undefined,
  };
}

function trendsOf({ place, day, content }: Sight): Counts<GoodId> {
  const priceOn = (good: GoodId, when: number): Cents =>
    seasonalPrice(place, good, seasonOn(place, when));
  const goods = place.rules === 'classic' ? [] : content.items.good;
  return recordOf(
    goods,
    (good) => Math.round((100 * priceOn(good, day + seasonDays(place))) / priceOn(good, day)) / 100,
  );
}

function barnView(farm: Sight, quantity: Quantity): BarnView {
  const { barn } = farm;
  const spare = addUp(surplusLots(farm));
  const made: GoodId[] = [
    ...farm.holdings.map(([{ product }]) => product),
    ...farm.workshops.built.map((id) => farm.content.rows[id].product),
  ];
  const finite = Number.isFinite(barn.capacity);
  return {
    total: barn.total,
    takings: toCoins(valueOf(farm, barn.lots)),
    sale: everydaySale(farm),
    capacity: finite ? barn.capacity : undefined,
    extension:
      finite && barn.extension ? { ...barn.extension, whyNot: whyNot(checkBarn(farm)) } : undefined,
    standingPercent: farm.standing.percent,
    goods: farm.content.items.good
      .filter((id) => barn.count(id) > 0 || made.includes(id))
      .map((id) => goodView(farm, id, spare[id] ?? 0, quantity)),
  };
}

function everydaySale(farm: Sight): BarnView['sale'] {
  const surplus = surplusLots(farm);
  const isAll = unitsIn(surplus) === farm.barn.total;
  const nothing = refuse(isAll ? 'farm.nothingToSell' : 'farm.noSurplus', {});
  return {
    command: isAll ? { type: 'sell' } : { type: 'surplus' },
    takings: toCoins(valueOf(farm, surplus)),
    whyNot: surplus.length === 0 ? nothing.refusal : undefined,
  };
}

function goodView(farm: Sight, id: GoodId, spare: number, quantity: Quantity): GoodView {
  const count = farm.barn.count(id);
  const price = farm.market.takings(id, 1);
  const offered = quantity === 'max' ? count : Math.min(count, quantity);
  const coins = (cents?: Cents): number | undefined =>
    cents === undefined ? cents : toCoins(cents);
  return {
    id,
    count,
    kept: count - spare,
    price: toCoins(price),
    share: price / usualPrice(farm.place, id),
    sale: { count: offered, takings: toCoins(farm.market.takings(id, offered)) },
    whyNot: whyNot(checkHas(id, count, 1)),
    ownAsking: coins(farm.standing.prices[id]),
    asking: coins(askingPrice(farm, id)),
  };
}

/** Forced sales do not count as the first sale, or spending everything would skip that step. */
function firstStep(farm: Sight): FirstStep | undefined {
  const { days, today } = farm.ledger;
  if (farm.level > 1 || hasFailed(farm)) return undefined;
  const entries = [...days.flatMap((day) => day.entries), ...today];
  if (entries.some(({ kind }) => kind === 'sale' || kind === 'standing')) return undefined;
  if (farm.barn.total > 0) return 'sell';
  return farm.holdings.length > 0 ? 'next' : 'buy';
}
