import { at } from '#shared/lists';
import type { Order } from '#shared/outpost/raid/setup';
import type { Random } from '../../random';
import { foresee, judge, playAndJudge } from './judge';
import { awaitingOrders, legalOrders, obey, ordersOf } from './orders';
import { endRound } from './rounds';
import { copyOf, unitOf, type Raid } from './state';

/** Gives the orders for the rest of a round. */
export type Bot = (raid: Raid) => Order[];

export interface Plan {
  orders: Order[];
  /** With the orders carried out, and the raiders yet to act. */
  raid: Raid;
  worth: number;
}

export function randomBot(random: Random): Bot {
  return (start) => {
    const raid = copyOf(start);
    const orders = [];
    for (let legal = legalOrders(raid); legal.length > 0; legal = legalOrders(raid)) {
      const order = random.pick(legal);
      obey(raid, order);
      orders.push(order);
    }
    return orders;
  };
}

/** Each unit in turn takes the order whose preview is best, with no thought for the others. */
export const greedyBot: Bot = (raid) => {
  let best: Plan = { orders: [], raid, worth: foresee(raid) };
  for (let id = 1; id <= raid.setup.squad.length; id++) {
    const before = best;
    const unit = unitOf(before.raid, id);
    if (!unit || !awaitingOrders(before.raid).includes(unit)) continue;
    for (const order of ordersOf(before.raid, unit)) {
      const next = after(before.raid, order);
      const worth = foresee(next);
      if (worth > best.worth) best = { orders: [...before.orders, order], raid: next, worth };
    }
  }
  return best.orders;
};

/** How many half-made plans the best bot keeps at each order. Time grows in step with it. */
const BEAM = 24;

export function searchingBot(width = BEAM): Bot {
  return (raid) => plansFor(raid, width)[0]?.orders ?? [];
}

/** Searches as widely, and keeps the lanes covered, but never looks at what the raiders intend. */
export const blindBot: Bot = (raid) => plansFor(raid, BEAM, judge)[0]?.orders ?? [];

/** A beam search through the round's orders, in every sequence. The best plan comes first. */
export function plansFor(raid: Raid, width: number, rate = playAndJudge): Plan[] {
  let beam: Plan[] = [{ orders: [], raid, worth: rate(copyOf(raid)) }];
  const plans = [...beam];
  while (beam.length > 0) {
    beam = bestSequels(beam, width, rate).map(({ plan, order, worth }) => ({
      orders: [...plan.orders, order],
      raid: after(plan.raid, order),
      worth,
    }));
    plans.push(...beam);
  }
  return plans.sort((one, other) => other.worth - one.worth);
}

interface Sequel {
  plan: Plan;
  order: Order;
  worth: number;
}

/** Rating uses a position up. Few are kept, so making those again is cheaper than copying all. */
function bestSequels(beam: Plan[], width: number, rate: (raid: Raid) => number): Sequel[] {
  // Most sequences of the same orders come to the same thing, and would crowd the beam.
  const seen = new Set<number>();
  const best: Sequel[] = [];
  for (const plan of beam) {
    for (const order of legalOrders(plan.raid)) {
      const next = after(plan.raid, order);
      const known = seen.size;
      if (seen.add(signatureOf(next)).size === known) continue;
      const worth = rate(next);
      if (best.length === width && worth <= at(best, width - 1).worth) continue;
      best.splice(best.findLastIndex((other) => other.worth >= worth) + 1, 0, {
        plan,
        order,
        worth,
      });
      if (best.length > width) best.pop();
    }
  }
  return best;
}

function after(raid: Raid, order: Order): Raid {
  const next = copyOf(raid);
  obey(next, order);
  return next;
}

/** Two positions of one round that share this are the same, but for one chance in a billion. */
function signatureOf({ places }: Raid): number {
  let hash = 0;
  for (let place = 0; place < places.length; place++) {
    const unit = places[place];
    if (!unit) continue;
    const flags =
      (unit.hasActed ? 8 : 0) +
      (unit.isPrivileged ? 4 : 0) +
      (unit.isDiseased ? 2 : 0) +
      (unit.hasRisen ? 1 : 0);
    hash = mix(hash, ((unit.kit.id * 128 + unit.hp) * 16 + place) * 16 + flags);
    hash = mix(
      hash,
      ((unit.shield * 16 + unit.marks) * 16 + unit.readyIn) * 16 + (unit.intent?.target ?? 15),
    );
  }
  return hash >> 1;
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1) + 1;
  return product ^ (product >>> 15);
}

/** The best bot, which notes for each round how much worse greedy play would be, in a raider's hit points. */
export function comparingBot(shortfalls: number[]): Bot {
  return (raid) => {
    const { orders, worth } = at(plansFor(raid, BEAM), 0);
    shortfalls.push(worth - foresee(greedyBot(raid).reduce(after, raid)));
    return orders;
  };
}

/** Plays a raid to its end, in place. */
export function playOut(raid: Raid, bot: Bot): Raid {
  while (!raid.ending) {
    if (raid.round > 0) for (const order of bot(raid)) obey(raid, order);
    if (!raid.ending) endRound(raid);
  }
  return raid;
}
