// Homestead's orders come often, pay well and are soon due, so each is a reason to change the land.
import { seasonOn } from '#shared/farm/calendar';
import type { GoodId, Setup } from '#shared/farm/catalog';
import type { Order } from '#shared/farm/play';
import { at } from '#shared/lists';
import { Random } from '../../random';
import { toCoins } from '../money';
import { usualPrice } from '../prices';
import { timesOf, type Ground } from './ground';
import { PLACE, THING_IDS, THINGS, type Thing } from './things';

const DAYS_BETWEEN = 2;
/** The evenings of yield that an order leaves to a farm that starts on the day it is posted. */
const EVENINGS = { least: 3, most: 5 };
/** An order asks for this much of what plain plots would give on those evenings, and up to a half more. */
const TIGHTNESS = 1.15;
/** Orders ask for the goods of one more level this often. */
const DAYS_PER_LEVEL = 7;
/** How many plots' yield an order of each level asks for. A workshop's is half of that. */
const PLOTS_ASKED = [1, 1.3, 1.7, 2.2, 2.9, 3.7, 4.5, 5];
/** In usual prices. */
const REWARD = { least: 2, most: 2.6 };
/** A crop that takes longer to ripen is asked of those who already grow it. */
const LONGEST_WAIT = 4;

/** Late in the year a crop may be asked for out of season: this many times less of it, for as much. */
const RARITY = 2;
/** Goods take this many turns, so that none is asked for again at once. */
const TURNS = 3;

const MAKERS = THING_IDS.map((id) => THINGS[id]).filter(
  (thing): thing is Thing & { product: GoodId } => thing.product !== undefined,
);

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
  const level = Math.min(PLOTS_ASKED.length, 1 + Math.floor(posted / DAYS_PER_LEVEL));
  const evenings = EVENINGS.least + random.below(EVENINGS.most - EVENINGS.least + 1);
  const lastDayFor = ({ kind, ripens, days }: Thing): number =>
    posted + evenings + Math.min(LONGEST_WAIT, kind === 'workshop' ? days + 1 : ripens);
  const isInSeason = (thing: Thing): boolean =>
    [posted, lastDayFor(thing) - 1].every((day) => thing.seasons.includes(seasonOn(PLACE, day)));
  const suitsGlass = ({ kind, ripens }: Thing): boolean =>
    kind === 'crop' && ripens <= LONGEST_WAIT && level > THINGS.greenhouse.level;
  // A workshop takes a while to afford, so its goods are asked for a level late.
  const possible = MAKERS.filter(
    (maker) =>
      maker.level + Number(maker.kind === 'workshop') <= level &&
      (isInSeason(maker) || suitsGlass(maker)),
  );
  const turn = (number + new Random(seed, 'orders').below(TURNS)) % TURNS;
  const inTurn = possible.filter((maker) => MAKERS.indexOf(maker) % TURNS === turn);
  const thing = random.pick(inTurn.length > 0 ? inTurn : possible);

  const rarity = isInSeason(thing) ? 1 : RARITY;
  const plots = at(PLOTS_ASKED, level - 1) / (thing.kind === 'workshop' ? 2 : rarity);
  const usual = (thing.quantity / thing.days) * evenings * plots;
  const quantity = Math.round(usual * TIGHTNESS * (1 + random.fraction() / 2));
  const times = rarity * (REWARD.least + (REWARD.most - REWARD.least) * random.fraction());
  const reward = 10 * Math.ceil(toCoins(usualPrice(PLACE, thing.product) * quantity * times) / 10);
  return { number, good: thing.product, quantity, reward, lastDay: lastDayFor(thing) };
}
