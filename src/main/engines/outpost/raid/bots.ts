import type { Order } from '#shared/outpost/raid/setup';
import type { Random } from '../../random';
import { foresee, judge } from './judge';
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
      const plan = extend(before, order, foresee);
      if (plan.worth > best.worth) best = plan;
    }
  }
  return best.orders;
};

/** How many half-made plans the best bot keeps at each order. Time grows in step with it. */
export const BEAM = 24;

export function searchingBot(width = BEAM): Bot {
  return (raid) => plansFor(raid, width)[0]?.orders ?? [];
}

/** Searches as widely, and keeps the lanes covered, but never looks at what the raiders intend. */
export const blindBot: Bot = (raid) => plansFor(raid, BEAM, judge)[0]?.orders ?? [];

/** A beam search through the round's orders, in every sequence. The best plan comes first. */
export function plansFor(raid: Raid, width: number, rate = foresee): Plan[] {
  let beam: Plan[] = [{ orders: [], raid, worth: rate(raid) }];
  const plans = [...beam];
  while (beam.length > 0) {
    // Most sequences of the same orders come to the same thing, and would crowd the beam.
    const distinct = new Map<number, Plan>();
    for (const plan of beam) {
      for (const order of legalOrders(plan.raid)) {
        const next = extend(plan, order, rate);
        const key = signatureOf(next);
        if (!distinct.has(key)) distinct.set(key, next);
      }
    }
    beam = [...distinct.values()].sort(byWorth).slice(0, width);
    plans.push(...beam);
  }
  return plans.sort(byWorth);
}

function byWorth(one: Plan, other: Plan): number {
  return other.worth - one.worth;
}

function extend(plan: Plan, order: Order, rate: (raid: Raid) => number): Plan {
  const raid = copyOf(plan.raid);
  obey(raid, order);
  return { orders: [...plan.orders, order], raid, worth: rate(raid) };
}

function signatureOf({ raid, worth }: Plan): number {
  let hash = Math.round(worth * 1000);
  for (const unit of raid.places) {
    hash =
      Math.imul(hash, 31) + (unit ? unit.kit.id * 256 + unit.hp * 2 + Number(unit.hasActed) : 0);
  }
  return hash & 0x3fffffff;
}

/** Plays a raid to its end, in place. */
export function playOut(raid: Raid, bot: Bot): Raid {
  while (!raid.ending) {
    if (raid.round > 0) for (const order of bot(raid)) obey(raid, order);
    if (!raid.ending) endRound(raid);
  }
  return raid;
}
