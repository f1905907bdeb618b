import type { Setup } from '#shared/farm/catalog';
import { MAX_DAY } from '#shared/farm/limits';
import type { Order } from '#shared/farm/play';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { Random } from '../random';
import { GOODS } from './goods';
import { homesteadOrders, MOST_OPEN_ORDERS } from './homestead/orders';
import { toCoins } from './money';
import { depthAt, usualPrice } from './prices';

const FIRST_DAY = 2;
const DAYS_BETWEEN = 4;
const SHORTEST_TERM = 8;
const LONGEST_TERM = 12;
/** Orders ask for the goods of one more level this often, a pace that a modest farm keeps. */
const DAYS_PER_LEVEL = 13;

export interface OrdersState {
  /** How many have ever been delivered. */
  total: number;
  /** The numbers of the latest of them, so that none is delivered twice. */
  delivered: readonly number[];
}

const MOST_OPEN = Math.ceil(LONGEST_TERM / DAYS_BETWEEN) + 1;

/** The orders open on a day, oldest first. They follow from the seed and the day alone. */
export function ordersOn(setup: Setup, day: number): Order[] {
  if (setup.rules === 'classic') return [];
  if (setup.rules === 'homestead') return homesteadOrders(setup, day);
  const newest = Math.floor((day - FIRST_DAY) / DAYS_BETWEEN) + 1;
  return Array.from({ length: MOST_OPEN }, (_, index) => newest - MOST_OPEN + 1 + index)
    .filter((number) => number >= 1)
    .map((number) => makeOrder(setup, number))
    .filter(({ lastDay }) => lastDay >= day);
}

export function afterDelivery(
  { rules }: Setup,
  { total, delivered }: OrdersState,
  order: Order,
): OrdersState {
  const span = rules === 'homestead' ? MOST_OPEN_ORDERS : MOST_OPEN;
  const recent = delivered.filter((number) => Math.abs(order.number - number) < span);
  return {
    total: Math.min(MAX_DAY, total + 1),
    delivered: [...new Set([...recent, order.number])],
  };
}

function makeOrder(setup: Setup, number: number): Order {
  const { items, levels } = RULE_SETS[setup.rules];
  const goods = GOODS[setup.rules];
  const random = new Random(setup.seed, 'orders', number);
  const posted = FIRST_DAY + (number - 1) * DAYS_BETWEEN;
  const level = Math.min(levels.length, 1 + Math.floor(posted / DAYS_PER_LEVEL));
  // A workshop takes a while to afford, so its goods are asked for a level late.
  const good = random.pick(
    items.good.filter((id) => goods[id].level + Number(goods[id].source === 'workshop') <= level),
  );
  const quantity =
    5 * Math.ceil((depthAt(setup, level, good) * (0.12 + random.fraction() * 0.16)) / 5);
  const premium = (50 + 10 * random.below(6)) / 100;
  return {
    number,
    good,
    quantity,
    reward: Math.ceil(toCoins(usualPrice(setup, good) * quantity * (1 + premium))),
    lastDay: posted + SHORTEST_TERM + random.below(LONGEST_TERM - SHORTEST_TERM + 1),
  };
}
