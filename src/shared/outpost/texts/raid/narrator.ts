// A raid in words, for the window, the log and the terminal alike.
import { nameIn } from '../../../heroes/hero';
import { at } from '../../../lists';
import type { Texts } from '../../../texts/index';
import { laneName, laneOf, PLACE_NAMES, type Place } from '../../raid/board';
import type { RaidEvent } from '../../raid/events';
import type { Step, UnitId } from '../../raid/setup';
import type { FieldRef, Forecast, IntentView, RaidView, Reason, Who } from '../../raid/views';
import { abilityName } from './describe';

/** Where the raid `isDrawn`, its figures carry no numbers, and so neither do their names. */
type Scene = Pick<RaidView, 'cast' | 'fields'> & { isDrawn?: true };

export function nameOf(t: Texts, who: Who): string {
  const { names, log } = t.outpost.raid;
  switch (who.kind) {
    case 'hero':
      return nameIn(t.language, who.name);
    case 'militia':
      return names.militia[who.role];
    case 'raider':
      return who.risen ? log.risen(nameIn(t.language, who.risen.name)) : names.raiders[who.raider];
  }
}

/** With a number, since there are many goblins. A forecast may name one who is yet to be summoned. */
export function unitName(t: Texts, { cast, isDrawn }: Scene, unit: UnitId): string {
  const who = cast[unit - 1]?.who ?? { kind: 'raider', raider: 'skeleton' };
  return who.kind === 'hero' || isDrawn ? nameOf(t, who) : `${nameOf(t, who)} ${unit}`;
}

function placeName(place: Place): string {
  return at(PLACE_NAMES, place);
}

export function fieldName(t: Texts, { fields }: Scene, { lane, field }: FieldRef): string {
  const { names, log } = t.outpost.raid;
  const crop = fields[lane]?.[field]?.crop;
  return log.field(crop ? names.crops[crop] : log.noCrop, laneName(lane));
}

function stepText(t: Texts, scene: Scene, step: Step): string {
  const { names, log } = t.outpost.raid;
  if (!('unit' in step)) return log.steps[step.kind];
  const { who } = at(scene.cast, step.unit - 1);
  const what = step.kind === 'ability' ? abilityName(t, who) : names.orders[step.kind];
  const places = [step.target, step.to].flatMap((place) =>
    place === undefined ? [] : placeName(place),
  );
  return `${unitName(t, scene, step.unit)}: ${what.toLowerCase()} → ${places.join(' → ')}`;
}

export function eventText(t: Texts, scene: Scene, event: RaidEvent): string {
  const { names, log } = t.outpost.raid;
  const name = 'unit' in event ? unitName(t, scene, event.unit) : '';
  switch (event.kind) {
    case 'round':
      return log.round(event.round);
    case 'arrive':
      return log.arrives(name, placeName(event.place));
    case 'order':
      return `${stepText(t, scene, event.order)}.`;
    case 'deed': {
      const where =
        event.lands === undefined ? log.lane(laneName(event.lane)) : placeName(event.lands);
      return `${name}: ${names.deeds[event.deed].toLowerCase()} → ${where}.`;
    }
    case 'step':
      return log.moves(name, placeName(event.to));
    case 'hit':
      return log.isHit(name, event.amount, event.absorbed, event.hp);
    case 'heal':
      return log.heals(name, event.amount, event.hp);
    case 'status':
      return `${name}: ${log.statuses[event.status](event.amount)}.`;
    case 'fall':
      return log.falls(name);
    case 'rise':
      return log.rises(name, event.hp);
    case 'miss':
      return log.misses;
    case 'burn':
      return log.burns(fieldName(t, scene, event));
    case 'grow':
      return log.grows(laneName(event.lane), event.days);
    case 'over':
      return log.endings[event.ending];
  }
}

const INDENTS: Partial<Record<RaidEvent['kind'], string>> = {
  round: '\n',
  over: '\n',
  order: '',
  deed: '',
};

export function logLines(t: Texts, scene: Scene, events: readonly RaidEvent[]): string[] {
  return events.map((event) => (INDENTS[event.kind] ?? '  ') + eventText(t, scene, event));
}

export function intentText(t: Texts, scene: Scene, intent: IntentView): string {
  const { names, log } = t.outpost.raid;
  const { unit, deed, path, target, damage, hits, result } = intent;
  const where = path === 'lane' ? log.lane(laneName(laneOf(target))) : placeName(target);
  const what = `${names.deeds[deed].toLowerCase()}${damage > 0 ? ` ${damage}` : ''} → ${where}`;
  const victims = hits.map((hit) => `${unitName(t, scene, hit.unit)} −${hit.amount}`).join(', ');
  const effect = result === 'lands' ? victims : log.results[result];
  return `${unitName(t, scene, unit)}: ${what}${effect && ` (${effect})`}`;
}

/** Who would fall, and what would burn. */
export function forecastText(t: Texts, scene: Scene, { falls, burns, ending }: Forecast): string {
  const { forecast, endings } = t.outpost.raid.log;
  const parts = [
    falls.length > 0 && forecast.falls(falls.map((unit) => unitName(t, scene, unit))),
    burns.length > 0 && forecast.burns(burns.map((field) => fieldName(t, scene, field))),
    ending && endings[ending],
  ];
  return parts.filter(Boolean).join(' ') || forecast.quiet;
}

export function reasonText(t: Texts, scene: Scene, reason: Reason): string {
  const { reasons } = t.outpost.raid.log;
  if ('unit' in reason) return reasons[reason.kind](unitName(t, scene, reason.unit));
  if ('lane' in reason) return reasons.savesField(laneName(reason.lane));
  return 'hp' in reason ? reasons.spares(reason.hp) : reasons[reason.kind];
}

/** What was lost, when, and to whom. */
export function outcomeLines(t: Texts, view: Scene & Pick<RaidView, 'outcome'>): string[] {
  if (!view.outcome) return [];
  const { outcome: words } = t.outpost.raid.log;
  const { burnt, fallen, gotAway, stars, score } = view.outcome;
  const name = (unit: UnitId): string => unitName(t, view, unit);
  const losses = [...fallen, ...burnt].toSorted((a, b) => a.round - b.round);
  return [
    ...losses.map((loss) => {
      if ('unit' in loss) return words.fell(loss.round, name(loss.unit), name(loss.by));
      const field = fieldName(t, view, loss);
      return loss.by ? words.burnt(loss.round, field, name(loss.by)) : words.abandoned(field);
    }),
    ...(gotAway.length > 0 ? [words.gotAway(gotAway.map(name))] : []),
    words.score(stars, score),
  ];
}
