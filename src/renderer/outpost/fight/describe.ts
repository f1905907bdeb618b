// A unit and an order in the window's words. The field shows who is meant, so no name has a number.
import { at } from '#shared/lists';
import { PLACE_NAMES, type Place } from '#shared/outpost/raid/board';
import type { RaidEvent } from '#shared/outpost/raid/events';
import type { Order, UnitId } from '#shared/outpost/raid/setup';
import type { RaidView, UnitView, Who } from '#shared/outpost/raid/views';
import { abilityName } from '#shared/outpost/texts/raid/describe';
import { eventText, nameOf } from '#shared/outpost/texts/raid/narrator';
import { t } from '../../common/texts';

export function drawn(raid: RaidView): RaidView & { isDrawn: true } {
  return { ...raid, isDrawn: true };
}

/** Who did what to whom. */
export function recapOf(raid: RaidView, events: readonly RaidEvent[]): string {
  const lines = events.flatMap((event) => {
    if (event.kind === 'hit') {
      // A trap, or the price of an ability, is nobody's blow.
      const by = event.by === event.unit ? '' : `${nameIn(raid, event.by)} → `;
      return `${by}${nameIn(raid, event.unit)} −${event.amount}.`;
    }
    const isSeenOnField = ['order', 'deed', 'miss', 'step', 'round', 'arrive'].includes(event.kind);
    return isSeenOnField ? [] : eventText(t.value, drawn(raid), event);
  });
  return lines.join(' ') || t.value.outpost.screen.caption.nothing;
}

export function nameIn({ cast }: RaidView, unit: UnitId): string {
  return nameOf(t.value, at(cast, unit - 1).who);
}

/** A hero's class. Everyone else is named by what they are. */
export function callingOf(who: Who): string {
  return who.kind === 'hero' ? t.value.outpost.raid.names.classes[who.class] : '';
}

export function kindName(who: Who, kind: Order['kind']): string {
  return kind === 'ability' ? abilityName(t.value, who) : t.value.outpost.raid.names.orders[kind];
}

export function orderText(raid: RaidView, { unit, kind, target, to }: Order): string {
  function placeText(place: Place): string {
    const there = kind === 'move' ? undefined : raid.units.find((one) => one.place === place);
    return there ? nameIn(raid, there.id) : at(PLACE_NAMES, place);
  }
  const isOnSelf = raid.units.some(({ id, place }) => id === unit && place === target);
  const places = [target, to].flatMap((place) =>
    place === undefined || isOnSelf ? [] : placeText(place),
  );
  const what = kindName(at(raid.cast, unit - 1).who, kind).toLowerCase();
  return [`${nameIn(raid, unit)}: ${what}`, ...places].join(' → ');
}

export function statusTexts(unit: UnitView): string[] {
  const { statuses } = t.value.outpost.screen;
  return [
    unit.shield > 0 && statuses.shield(unit.shield),
    unit.marks > 0 && statuses.marks(unit.marks),
    ...(
      ['isGuarding', 'isPrivileged', 'isDiseased', 'isAsleep', 'willRise', 'hasActed'] as const
    ).map((status) => unit[status] && statuses[status]),
  ].filter((text) => text !== false);
}
