// Events, cut into beats: one order, one raider's deed, or a new round.
import { at } from '#shared/lists';
import type { RaidEvent } from '#shared/outpost/raid/events';
import type { UnitId } from '#shared/outpost/raid/setup';
import { STYLES, type StyleId } from '../../art/stage/styles';
import { DEED_LOOKS, styleOfOrder } from './looks';
import { after, type Tableau } from './state';

export interface Beat {
  /** An order or a deed, and then what came of it. */
  events: RaidEvent[];
  before: Tableau;
  after: Tableau;
  /** With none, figures only walk. */
  act?: { unit: UnitId; style: StyleId };
  start: number;
  /** The action takes so many seconds. Numbers rise, and the fallen fade, until `end`. */
  seconds: number;
  end: number;
}

const OPENERS = new Set<RaidEvent['kind']>(['order', 'deed', 'round']);
/** In seconds. The player knows what an order will do, so it is acted faster than a deed. */
const PACE = { order: 0.68, deed: 0.95, walk: 0.45, round: 1, linger: 0.35 };

/** The way from one picture to the next. With no events, everyone walks to their new place. */
export function scriptOf(from: Tableau, events: readonly RaidEvent[], to: Tableau): Beat[] {
  const groups: RaidEvent[][] = [[]];
  for (const [index, event] of events.entries()) {
    if (index > 0 && OPENERS.has(event.kind)) groups.push([]);
    groups.at(-1)?.push(event);
  }
  const beats: Beat[] = [];
  for (const group of groups) {
    const { after: before = { ...from, cast: to.cast }, end: start = 0 } = beats.at(-1) ?? {};
    const act = actOf(group[0], to);
    const isWalk = group[0]?.kind === 'order' || group[0]?.kind === 'step';
    const pace = group[0]?.kind === 'order' ? PACE.order : PACE.deed;
    const seconds = act ? STYLES[act.style].seconds * pace : isWalk ? PACE.walk : PACE.round;
    const end = start + seconds + (act ? PACE.linger : 0);
    const next = group === groups.at(-1) ? to : group.reduce(after, before);
    beats.push({ events: group, before, after: next, act, start, seconds, end });
  }
  return beats;
}

function actOf(event: RaidEvent | undefined, { cast }: Tableau): Beat['act'] {
  if (event?.kind === 'deed') return { unit: event.unit, style: DEED_LOOKS[event.deed].style };
  if (event?.kind !== 'order') return undefined;
  const style = styleOfOrder(at(cast, event.unit - 1).who, event.order);
  return style && { unit: event.unit, style };
}

export function eventsOf<Kind extends RaidEvent['kind']>(
  events: readonly RaidEvent[],
  kind: Kind,
): Extract<RaidEvent, { kind: Kind }>[] {
  return events.filter((event): event is Extract<RaidEvent, { kind: Kind }> => event.kind === kind);
}
