// Homestead's orders come often, pay well and are soon due, so each is a reason to change the land.
import { seasonOn } from '#shared/farm/calendar';
import type { Setup } from '#shared/farm/catalog';
import { HOMESTEAD_LEVELS } from '#shared/farm/homestead/tables';
import type { Order } from '#shared/farm/play';
import { Random } from '../../random';
import { toCoins } from '../money';
import { usualPrice } from '../prices';
import { timesOf, type Ground } from './ground';
import { PLACE, THING_IDS, THINGS, type Thing } from './things';

const DAYS_BETWEEN = 2;
/** The evenings of yield that an order leaves to a farm that starts on the day it is posted. */
const EVENINGS = { least: 3, most: 5 };
/** An order asks for this share of what its plots would give on those evenings, and up to a half more. */
const TIGHTNESS = 0.8;
/** Orders ask for the goods of one more level this often, and for one more plot of them this often. */
const DAYS_PER_LEVEL = 6;
const DAYS_PER_PLOT = 18;
const MOST_PLOTS = 4;
/** In usual prices. */
const REWARD = { least: 2.2, most: 3 };
/** A crop that takes longer to ripen is asked of those who already grow it. */
const LONGEST_WAIT = 4;

export const MOST_OPEN_ORDERS = Math.ceil((LONGEST_WAIT + EVENINGS.most) / DAYS_BETWEEN) + 1;

export function homesteadOrders({ seed }: Setup, day: number): Order[] {
  const newest = Math.floor((day - 1) / DAYS_BETWEEN) + 1;
  return Array.from({ length: MOST_OPEN_ORDERS }, (_, back) => newest - back)
    .filter((number) => number >= 1)
    .reverse()
    .map((number) => makeOrder(seed, number))
    .filter(({ lastDay }) => lastDay >= day);
}

export function atPremium(ground: Ground, orders: Order[]): Order[] {
  const times = timesOf(ground, 'orders');
  return orders.map((order) => ({ ...order, reward: Math.round(order.reward * times) }));
}

function makeOrder(seed: string, number: number): Order {
  const random = new Random(seed, 'orders', number);
  const posted = 1 + (number - 1) * DAYS_BETWEEN;
  const level = Math.min(HOMESTEAD_LEVELS.length, 1 + Math.floor(posted / DAYS_PER_LEVEL));
  const evenings = EVENINGS.least + random.below(EVENINGS.most - EVENINGS.least + 1);
  const lastDayFor = ({ kind, ripens, days }: Thing): number =>
    posted + evenings + Math.min(LONGEST_WAIT, kind === 'workshop' ? days + 1 : ripens);
  const [thing, good] = random.pick(
    THING_IDS.flatMap((id) => {
      const maker = THINGS[id];
      const days = [posted, lastDayFor(maker) - 1];
      const isDue =
        maker.level + Number(maker.kind === 'workshop') <= level &&
        days.every((day) => maker.seasons.includes(seasonOn(PLACE, day)));
      return isDue && maker.product ? [[maker, maker.product] as const] : [];
    }),
  );
  const plots = thing.kind === 'workshop' ? 1 : Math.min(MOST_PLOTS, 1 + posted / DAYS_PER_PLOT);
  const usual = (thing.quantity / thing.days) * evenings * plots;
  const quantity = Math.round(usual * TIGHTNESS * (1 + random.fraction() / 2));
  const times = REWARD.least + (REWARD.most - REWARD.least) * random.fraction();
  const reward = 10 * Math.ceil(toCoins(usualPrice(PLACE, good) * quantity * times) / 10);
  return { number, good, quantity, reward, lastDay: lastDayFor(thing) };
}
