import {
  COLUMN,
  columnOf,
  laneOf,
  OUR_PLACES,
  THEIR_PLACES,
  type Place,
} from '#shared/outpost/raid/board';
import { SLEEP_PER_MIGHT, type Ability, type Aim } from '#shared/outpost/raid/effects';
import type { Order } from '#shared/outpost/raid/setup';
import { blowOf, DEED_ACTIONS } from './actions';
import { perform, react } from './effects';
import { settle } from './rounds';
import {
  firstRaider,
  isDefender,
  isRaider,
  swap,
  unitOf,
  unitsWhere,
  type Raid,
  type Unit,
} from './state';

const isNear = (actor: Unit, other: Unit): boolean =>
  isRaider(other) && Math.abs(laneOf(actor.place) - laneOf(other.place)) <= 1;

const AIMS: Record<Aim, (actor: Unit, other: Unit, raid: Raid) => boolean> = {
  melee: (actor, other, raid) =>
    columnOf(actor.place) === COLUMN.front &&
    isNear(actor, other) &&
    other === firstRaider(raid, laneOf(other.place)),
  ranged: isNear,
  anyRaider: (_, other) => isRaider(other),
  ahead: (actor, other, raid) => other === firstRaider(raid, laneOf(actor.place)),
  unwary: (_, other) =>
    columnOf(other.place) === COLUMN.theirBack || other.intent?.deed === 'windUp',
  drowsy: (actor, other) => isRaider(other) && other.hp <= SLEEP_PER_MIGHT * actor.kit.might,
  striking: (_, { intent }) => {
    return intent !== undefined && blowOf(DEED_ACTIONS[intent.deed])?.on === 'target';
  },
  self: (actor, other) => other === actor,
  ally: (actor, other) => isDefender(other) && other !== actor,
  hurtOrUndead: (_, { hp, kit }) => (kit.row ? kit.row.faction === 'undead' : hp < kit.hp),
};

const SECOND_PLACES: Record<
  NonNullable<Ability['to']>,
  (target: Place, to: Place, raid: Raid) => boolean
> = {
  sideways: (target, to) =>
    columnOf(to) === columnOf(target) && Math.abs(laneOf(to) - laneOf(target)) === 1,
  fellow: (target, to, raid) => to !== target && raid.places[to] !== undefined,
};

export function awaitingOrders(raid: Raid): Unit[] {
  return raid.ending ? [] : unitsWhere(raid, (unit) => isDefender(unit) && !unit.hasActed);
}

/** While the squad is being placed, these are only moves. */
export function ordersOf(raid: Raid, actor: Unit): Order[] {
  const { id: unit, reach, ability } = actor.kit;
  const isFighting = raid.round > 0;
  const isReady = ability && actor.readyIn <= raid.round;
  const orders: Order[] = [];
  for (const other of isFighting ? raid.places : []) {
    if (!other) continue;
    const target = other.place;
    if (AIMS[reach](actor, other, raid)) orders.push({ kind: 'attack', unit, target });
    if (!isReady || !AIMS[ability.aim](actor, other, raid)) continue;
    if (!ability.to) orders.push({ kind: 'ability', unit, target });
    for (const to of ability.to ? THEIR_PLACES : []) {
      if (ability.to && SECOND_PLACES[ability.to](target, to, raid))
        orders.push({ kind: 'ability', unit, target, to });
    }
  }
  for (const target of OUR_PLACES) {
    if (target !== actor.place) orders.push({ kind: 'move', unit, target });
  }
  return orders;
}

export function legalOrders(raid: Raid): Order[] {
  const orders: Order[] = [];
  for (const unit of awaitingOrders(raid)) orders.push(...ordersOf(raid, unit));
  return orders;
}

/** Carries out an order that is known to be legal. */
export function obey(raid: Raid, order: Order): void {
  const actor = unitOf(raid, order.unit);
  if (!actor) throw new RangeError(`No unit ${order.unit} on the field`);
  if (raid.round === 0) return swap(raid, actor, order.target);

  raid.events?.push({ kind: 'order', unit: order.unit, order });
  actor.hasActed = true;
  if (order.kind === 'move') {
    swap(raid, actor, order.target);
    react(raid, actor, 'move');
  } else {
    if (order.kind === 'ability') actor.readyIn = raid.round + actor.kit.rest + 1;
    perform(raid, actor, actor.kit.on[order.kind], raid.places[order.target] ?? actor, order.to);
  }
  settle(raid);
}
