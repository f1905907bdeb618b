import { seasonOn, yearDays } from '#shared/farm/calendar';
import type { EntryKind, FarmEvent, Order } from '#shared/farm/play';
import { unlockedAt } from './content';
import type { Farm } from './farm';
import type { Sight } from './sight';
import { milestonesAhead } from './milestones';
import { overnightEvents } from './homestead/night';
import { toCents } from './money';
import { hasFailed } from './worth';

/** The events at which skipping stops. */
const URGENT: FarmEvent['type'][] = [
  'level',
  'season',
  'orderReady',
  'orderDue',
  'shortOfCash',
  'barnFull',
  'yearEnded',
  'failed',
  'happening',
  'withered',
  'frozen',
];

/** In Homestead a new order is a reason to sow, so it is one to stop too. */
export function needsPlayer(farm: Sight, { type }: FarmEvent): boolean {
  return URGENT.includes(type) || (type === 'orderPosted' && farm.ground !== undefined);
}

/** Keeps the report of many days or moves short: no lapsed orders, and only the latest of a kind. */
export function joinEvents(earlier: FarmEvent[], news: FarmEvent[], today: number): FarmEvent[] {
  return [...earlier.filter((old) => isStillNews(old, news, today)), ...news];
}

/** News of an order holds while it is open, and while the barn can meet it if the news says so. */
export function isStillTrue(farm: Sight, event: FarmEvent): boolean {
  if (event.type === 'happening') return farm.ground?.happening?.id === event.id;
  if (!('order' in event)) return true;
  const open = farm.orders.find(({ number }) => number === event.order.number);
  return open !== undefined && (event.type === 'orderPosted' || canDeliver(farm, open));
}

function isStillNews(old: FarmEvent, news: FarmEvent[], today: number): boolean {
  if (old.type === 'level' || old.type === 'milestone') return true;
  if (!('order' in old)) return news.every(({ type }) => type !== old.type);
  const { number, lastDay } = old.order;
  return (
    lastDay >= today && news.every((next) => !('order' in next) || next.order.number !== number)
  );
}

export function canDeliver(farm: Sight, { good, quantity }: Order): boolean {
  return farm.barn.count(good) >= quantity;
}

/** Call before a move. What it returns tells the move's events, and credits its milestones. */
export function watch(farm: Farm): () => FarmEvent[] {
  const { day, level, orders, ground } = farm;
  const ready = orders.filter((order) => canDeliver(farm, order));
  return () => {
    const events = farm.day > day ? dawnEvents(farm, orders, ready) : [];
    if (ground && farm.ground && farm.day > day)
      events.push(...overnightEvents(ground, farm.ground));
    for (let reached = level + 1; reached <= farm.level; reached++) {
      const unlocked = unlockedAt(farm.place.rules, reached);
      events.push({ type: 'level', level: reached, unlocked });
    }
    for (const { id, value, goal, reward } of milestonesAhead(farm)) {
      if (value < goal) continue;
      farm.credit(id);
      if (reward) farm.book({ kind: 'prize', amount: toCents(reward) });
      events.push({ type: 'milestone', id });
    }
    return hasFailed(farm) ? [...events, { type: 'failed' }] : events;
  };
}

function dawnEvents(farm: Sight, wereOpen: Order[], wereReady: Order[]): FarmEvent[] {
  const events: FarmEvent[] = [];
  if (began(farm, 'forced')) events.push({ type: 'shortOfCash' });
  if (farm.place.rules === 'classic') return events;

  if (began(farm, 'overflow')) events.push({ type: 'barnFull' });
  const season = seasonOn(farm.place, farm.day);
  if (season !== seasonOn(farm.place, farm.day - 1)) events.push({ type: 'season', season });
  if (farm.day === yearDays(farm.place) + 1) events.push({ type: 'yearEnded' });
  for (const order of farm.orders) {
    const isAmong = (others: Order[]): boolean => others.some((o) => o.number === order.number);
    if (!canDeliver(farm, order)) {
      if (!isAmong(wereOpen)) events.push({ type: 'orderPosted', order });
    } else if (!isAmong(wereReady)) events.push({ type: 'orderReady', order });
    else if (order.lastDay === farm.day) events.push({ type: 'orderDue', order });
  }
  return events;
}

/** Whether yesterday had such a sale and the day before had none. */
function began({ ledger }: Sight, kind: EntryKind): boolean {
  const had = (daysAgo: number): boolean =>
    ledger.days.at(-daysAgo)?.entries.some((entry) => entry.kind === kind) ?? false;
  return had(1) && !had(2);
}
