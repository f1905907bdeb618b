// What the planner sells. It is given a `Sight`, so it knows only what a player can see.
import type { Advice } from '#shared/farm/play';
import { canDeliver } from '../events';
import type { Sight } from '../sight';
import { Forecast, sharesOfDays } from '../forecast';
import { toCoins } from '../money';
import { surplusLots } from '../selling';

const OUTLOOK_DAYS = 5;
/** Goods are held back while they fetch less than this share of what the next days should give. */
const PATIENCE = 0.8;

export function nextDelivery(farm: Sight): Advice | undefined {
  for (const order of farm.orders.filter((open) => canDeliver(farm, open))) {
    const market = toCoins(farm.market.takings(order.good, order.quantity));
    if (order.reward <= market) continue;
    const reason = { type: 'order', reward: order.reward, market } as const;
    return { command: { type: 'deliver', order: order.number }, reason };
  }
}

export function sales(farm: Sight): Advice[] {
  const forecast = new Forecast(farm, sharesOfDays(farm.place, farm.day + 1, OUTLOOK_DAYS));
  return surplusLots(farm).flatMap(([id, spare]): Advice[] => {
    const count = farm.market.unitsAbove(id, forecast.closingPrice(id) * PATIENCE, spare);
    if (count === 0) return [];
    const takings = farm.market.takings(id, count);
    const [each, kept] = [toCoins(takings / count), farm.barn.count(id) - count];
    const reason = { type: 'sale', takings: toCoins(takings), each, kept } as const;
    return [{ command: { type: 'sell', id, count }, reason }];
  });
}
