import type { RaidEvent } from '#shared/outpost/raid/events';
import type { Order } from '#shared/outpost/raid/setup';
import type { Forecast, IntentView, OrderOption } from '#shared/outpost/raid/views';
import { pathOf } from './intents';
import { obey } from './orders';
import { damageOf, lossesOf, raidersAct } from './rounds';
import { copyOf, unitOf, unitsWhere, type Raid } from './state';

export function optionOf(raid: Raid, order: Order): OrderOption {
  const events: RaidEvent[] = [];
  obey(copyOf(raid, events), order);
  return { order, events, forecast: forecastOf(raid, [order]) };
}

/** Plays the orders and the raiders' turn on a copy, by the same code as the real round. */
export function forecastOf(raid: Raid, orders: readonly Order[] = []): Forecast {
  const events: RaidEvent[] = [];
  const ordered = copyOf(raid, events);
  for (const order of orders) obey(ordered, order);
  const after = copyOf(ordered, events);
  raidersAct(after);
  const ids = unitsWhere(raid, () => true).map(({ kit }) => kit.id);
  return {
    intents: ordered.ending ? [] : intentsOf(ordered, events),
    hp: Object.fromEntries(ids.map((id) => [id, unitOf(after, id)?.hp ?? 0])),
    falls: ids.filter((id) => !unitOf(after, id)),
    burns: events.flatMap((event) =>
      event.kind === 'burn' ? { lane: event.lane, field: event.field } : [],
    ),
    losses: lossesOf(after),
    ending: after.ending,
  };
}

function intentsOf(raid: Raid, events: RaidEvent[]): IntentView[] {
  return raid.turns.flatMap((unit) => {
    const raider = unitOf(raid, unit);
    if (!raider?.intent) return [];
    const { deed, target } = raider.intent;
    const [done, ...rest] = eventsOfDeed(events, unit);
    const has = (kind: RaidEvent['kind']): boolean => rest[0]?.kind === kind;
    const result = has('burn') ? 'burns' : has('miss') ? 'misses' : 'lands';
    return {
      unit,
      deed,
      path: pathOf(raider.intent),
      from: raider.place,
      target,
      ...(done?.kind === 'deed'
        ? { lands: done.lands, damage: done.damage, result }
        : { lands: target, damage: damageOf(raider, raider.intent), result: 'forestalled' }),
      hits: rest.flatMap((event) =>
        event.kind === 'hit' && event.by === unit ? { unit: event.unit, amount: event.amount } : [],
      ),
    };
  });
}

function eventsOfDeed(events: RaidEvent[], unit: number): RaidEvent[] {
  const start = events.findIndex((event) => event.kind === 'deed' && event.unit === unit);
  const end = events.findIndex((event, index) => index > start && event.kind === 'deed');
  return start < 0 ? [] : events.slice(start, end < 0 ? undefined : end);
}
