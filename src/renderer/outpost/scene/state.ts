// All that the scene is told. A raid's view is a `Tableau`, and so is a quiet day with no raiders.
import { at } from '#shared/lists';
import type { Place } from '#shared/outpost/raid/board';
import type { RaidEvent } from '#shared/outpost/raid/events';
import type { Field, UnitId } from '#shared/outpost/raid/setup';
import type {
  Forecast,
  OrderOption,
  Outcome,
  Profile,
  RaidView,
  UnitView,
} from '#shared/outpost/raid/views';
import type { Growth } from '../../art/farm/plants';
import type { Season } from '../../art/farm/seasons';
import type { StandingId } from '../../art/farm/things';
import type { Sprite } from '../../art/stage/sprite';
import type { Layout } from './layout';

export type Light = 'day' | 'dusk' | 'night';

export interface Setting {
  season: Season;
  light: Light;
  /** What stands along the horizon, from the left. */
  yard: readonly StandingId[];
  /** Whatever else stands on the land and never moves. */
  scenery?: (layout: Layout) => Sprite[];
}

export interface Bed extends Field {
  isBurnt?: boolean;
  /** Ripe, if left out. */
  growth?: Growth;
}

export interface Tableau {
  /** Seeds the looks of raiders and militia. */
  seed: string;
  cast: readonly Profile[];
  units: readonly UnitView[];
  /** For each lane, the bed nearest to the raiders first. */
  fields: readonly (readonly Bed[])[];
  incoming?: RaidView['incoming'];
  /** With none there is no fight, and nobody's health is shown. */
  forecast?: Forecast;
  outcome?: Outcome;
}

/** What the player is doing on the field, which is no part of the raid. */
export interface Attention {
  selected?: UnitId;
  pointedAt?: Place;
  /** The places that a click would give an order for. */
  targets?: ReadonlyMap<Place, 'attack' | 'ability' | 'move'>;
  /** The order whose result is shown in place of the forecast. */
  preview?: OrderOption;
}

/** By its number among its own kind, so that a volunteer keeps a face when heroes come and go. */
export function lookSeed({ seed, cast }: Pick<Tableau, 'seed' | 'cast'>, unit: UnitId): string {
  const { kind } = at(cast, unit - 1).who;
  return `${seed}/${kind}/${cast.slice(0, unit).filter(({ who }) => who.kind === kind).length}`;
}

/** A unit that nothing has happened to. */
export function freshUnit(id: UnitId, place: Place, hp: number): UnitView {
  // prettier-ignore
  return {
    id, place, hp, shield: 0, marks: 0, restsFor: 0, hasActed: false, willRise: false,
    isGuarding: false, isPrivileged: false, isDiseased: false, isAsleep: false,
  };
}

type StatusEvent = Extract<RaidEvent, { kind: 'status' }>;

const SHOWN: Partial<
  Record<StatusEvent['status'], (unit: UnitView, amount: number) => Partial<UnitView>>
> = {
  shield: ({ shield }, amount) => ({ shield: shield + amount }),
  mark: ({ marks }, amount) => ({ marks: marks + amount }),
  privilege: () => ({ isPrivileged: true }),
  curse: () => ({ isPrivileged: false }),
  disease: () => ({ isDiseased: true }),
  sleep: () => ({ isAsleep: true }),
  guard: () => ({ isGuarding: true }),
};

/** The picture after an event: it shows what the event says, and works nothing out. */
export function after(tableau: Tableau, event: RaidEvent): Tableau {
  const { units, fields, cast } = tableau;
  const changing = (
    id: UnitId,
    change: (unit: UnitView) => Partial<UnitView> | undefined,
  ): Tableau => ({
    ...tableau,
    units: units.map((unit) => (unit.id === id ? { ...unit, ...change(unit) } : unit)),
  });
  switch (event.kind) {
    case 'arrive': {
      const unit = freshUnit(event.unit, event.place, cast[event.unit - 1]?.hp ?? 0);
      return { ...tableau, units: [...units, unit] };
    }
    case 'step':
      return changing(event.unit, () => ({ place: event.to }));
    case 'hit':
      return changing(event.unit, ({ shield }) => ({
        hp: event.hp,
        shield: shield - event.absorbed,
      }));
    case 'heal':
      return changing(event.unit, () => ({ hp: event.hp }));
    case 'rise':
      return changing(event.unit, () => ({ hp: event.hp, willRise: false }));
    case 'status':
      return changing(event.unit, (unit) => SHOWN[event.status]?.(unit, event.amount));
    case 'fall':
      return { ...tableau, units: units.filter(({ id }) => id !== event.unit) };
    case 'burn': {
      const burning = (beds: readonly Bed[]): Bed[] =>
        beds.with(event.field, { ...beds[event.field], isBurnt: true });
      return { ...tableau, fields: fields.with(event.lane, burning(fields[event.lane] ?? [])) };
    }
    case 'round':
    case 'order':
    case 'deed':
    case 'miss':
    case 'grow':
    case 'over':
      return tableau;
  }
}
