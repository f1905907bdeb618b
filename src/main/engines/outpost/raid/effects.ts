// What each word of an effect means. Abilities, deeds and perks all run through here.
import { COLUMN, columnOf, laneOf, placeAt, PLACES, type Place } from '#shared/outpost/raid/board';
import {
  MARK_BONUS,
  type Condition,
  type Scope,
  type Trigger,
  type Verb,
} from '#shared/outpost/raid/effects';
import type { Status } from '#shared/outpost/raid/events';
import { blowOf, type Action } from './actions';
import {
  areNeighbours,
  firstDefender,
  firstRaider,
  isDefender,
  swap,
  unitsWhere,
  type Raid,
  type Unit,
} from './state';
import { enter, raiderKit } from './units';

interface Act {
  raid: Raid;
  actor: Unit;
  target: Unit;
  to: Place | undefined;
  /** Of privilege and disease. */
  factor: number;
  /** A reaction sets off no `struck`, or two prickly units would trade blows for ever. */
  isReaction: boolean;
}

export function factorOf(unit: Unit): number {
  return (unit.isPrivileged ? 1.5 : 1) * (unit.isDiseased ? 0.5 : 1);
}

/** An order or a deed. One that deals damage uses up the actor's privilege and disease. */
export function perform(
  raid: Raid,
  actor: Unit,
  effects: readonly Action[],
  target: Unit,
  to?: Place,
): void {
  const factor = factorOf(actor);
  if (blowOf(effects)) actor.isPrivileged = actor.isDiseased = false;
  run({ raid, actor, target, to, factor, isReaction: false }, effects);
}

export function react(raid: Raid, actor: Unit, trigger: Trigger, target = actor): void {
  const effects = actor.kit.on[trigger];
  if (effects.length === 0) return;
  run({ raid, actor, target, to: undefined, factor: 1, isReaction: true }, effects);
}

function run(act: Act, effects: readonly Action[]): void {
  for (const { verb, on, amount, might, when } of effects) {
    if (when && !CONDITIONS[when](act)) continue;
    const figure = amount + might * act.actor.kit.might;
    if (on === 'target') apply(act, verb, act.target, figure);
    else if (on === 'self') apply(act, verb, act.actor, figure);
    else for (const unit of GROUPS[on](act)) apply(act, verb, unit, figure);
  }
}

function apply(act: Act, verb: Verb, unit: Unit, figure: number): void {
  // A crop grows whatever became of the raider that stood before it.
  if (unit.hp === 0 && verb !== 'grow') return;
  // Most effects are blows, and a direct call is quicker.
  if (verb === 'damage') damage(act, unit, figure);
  else VERBS[verb](act, unit, figure);
}

const CONDITIONS: Record<Condition, (act: Act) => boolean> = {
  killed: ({ target }) => target.hp === 0,
  windingUp: ({ target }) => target.intent?.deed === 'windUp',
  friend: ({ actor, target }) => areFriends(actor, target),
  foe: ({ actor, target }) => !areFriends(actor, target),
};

function areFriends(one: Unit, other: Unit): boolean {
  return isDefender(one) === isDefender(other);
}

const GROUPS: Record<Exclude<Scope, 'target' | 'self'>, (act: Act) => Unit[]> = {
  lane: ({ raid, target }) =>
    unitsWhere(
      raid,
      (unit) => laneOf(unit.place) === laneOf(target.place) && areFriends(unit, target),
    ),
  beside: ({ raid, target }) => unitsWhere(raid, (unit) => areNeighbours(unit.place, target.place)),
  ahead: ({ raid, actor }) => {
    const foe = (isDefender(actor) ? firstRaider : firstDefender)(raid, laneOf(actor.place));
    return foe ? [foe] : [];
  },
  frontRow: ({ raid, actor }) => {
    const column = isDefender(actor) ? COLUMN.theirFront : COLUMN.front;
    return unitsWhere(raid, (unit) => columnOf(unit.place) === column);
  },
  foes: ({ raid, actor }) => unitsWhere(raid, (unit) => !areFriends(unit, actor)),
  neighbours: ({ raid, actor }) =>
    unitsWhere(raid, (unit) => areNeighbours(unit.place, actor.place)),
  friends: ({ raid, actor }) => unitsWhere(raid, (unit) => areFriends(unit, actor)),
};

type Doing = (act: Act, unit: Unit, figure: number) => void;

function giving(status: Status, give: (unit: Unit, figure: number, act: Act) => void): Doing {
  return (act, unit, amount) => {
    give(unit, amount, act);
    act.raid.events?.push({ kind: 'status', unit: unit.kit.id, status, amount });
  };
}

const VERBS: Record<Exclude<Verb, 'damage'>, Doing> = {
  pay({ raid }, unit, figure) {
    const amount = Math.min(figure, unit.hp - 1);
    const { id } = unit.kit;
    unit.hp -= amount;
    raid.events?.push({ kind: 'hit', unit: id, by: id, amount, absorbed: 0, hp: unit.hp });
  },
  heal({ raid }, unit, figure) {
    const amount = Math.min(figure, unit.kit.hp - unit.hp);
    unit.hp += amount;
    if (amount > 0) raid.events?.push({ kind: 'heal', unit: unit.kit.id, amount, hp: unit.hp });
  },
  shield: giving('shield', (unit, figure) => (unit.shield += figure)),
  privilege: giving('privilege', (unit) => (unit.isPrivileged = true)),
  curse: giving('curse', (unit) => (unit.isPrivileged = false)),
  disease: giving('disease', (unit) => (unit.isDiseased = true)),
  ready: giving('ready', (unit) => (unit.readyIn = 0)),
  mark: giving('mark', (unit, figure) => (unit.marks += figure)),
  root: giving('root', (unit) => (unit.intent = undefined)),
  sleep: giving('sleep', (unit, _, { raid }) => {
    unit.intent = undefined;
    unit.readyIn = raid.round + 2;
  }),
  guard: giving('guard', (unit, figure) => (unit.guard = figure)),
  turn: giving('turn', (unit, _, { to }) => {
    if (unit.intent && to !== undefined)
      unit.intent = { ...unit.intent, target: to, isTurned: true };
  }),
  shove({ raid, to }, unit) {
    if (to === undefined) return;
    const lanes = laneOf(to) - laneOf(unit.place);
    const other = raid.places[to];
    swap(raid, unit, to);
    shiftIntent(unit, lanes);
    if (other) shiftIntent(other, -lanes);
  },
  grow({ raid, target }, _, days) {
    const lane = laneOf(target.place);
    raid.growth = raid.growth.map((gained, index) => (index === lane ? gained + days : gained));
    raid.events?.push({ kind: 'grow', lane, days });
  },
  summon({ raid, to }, { kit }) {
    if (to === undefined || raid.places[to] || !kit.row?.summons) return;
    const raised = raid.cast.filter(({ who }) => who.kind === 'raider' && who.risen).length;
    const hero = kit.row.raisesHeroes && raid.setup.graves?.[raised];
    const called = raiderKit(raid, hero ? 'revenant' : kit.row.summons, hero);
    react(raid, enter(raid, called, to), 'start');
  },
};

/** An intent that is shoved off the field is lost. */
function shiftIntent(unit: Unit, lanes: number): void {
  if (!unit.intent) return;
  const target = unit.intent.target + placeAt(lanes, 0);
  unit.intent = target in PLACES ? { ...unit.intent, target } : undefined;
}

function damage(act: Act, aimedAt: Unit, figure: number): void {
  const { raid, actor } = act;
  const unit = guardOf(raid, aimedAt) ?? aimedAt;
  const bonus = unit.marks > 0 ? MARK_BONUS : 0;
  if (bonus) unit.marks--;
  const softening = unit.kit.armour + coverOf(raid, unit) + (unit.guard ?? 0);
  const amount = Math.max(0, Math.round(figure * act.factor) + bonus - softening);
  const absorbed = Math.min(unit.shield, amount);
  unit.shield -= absorbed;
  unit.hp = Math.max(0, unit.hp - amount + absorbed);
  raid.events?.push({
    kind: 'hit',
    unit: unit.kit.id,
    by: actor.kit.id,
    amount,
    absorbed,
    hp: unit.hp,
  });
  if (unit.hp === 0) fall(raid, unit, actor);
  else if (!act.isReaction) react(raid, unit, 'struck', actor);
}

function coverOf(raid: Raid, unit: Unit): number {
  const { cover } = unit.kit;
  return cover && cover * (unitsWhere(raid, (other) => areFriends(other, unit)).length - 1);
}

function guardOf(raid: Raid, unit: Unit): Unit | undefined {
  if (unit.guard !== undefined || !isDefender(unit)) return undefined;
  return raid.places.find(
    (other) => other?.guard !== undefined && areNeighbours(other.place, unit.place),
  );
}

function fall(raid: Raid, unit: Unit, killer: Unit): void {
  const { id, risesWith } = unit.kit;
  unit.intent = undefined;
  if (risesWith > 0 && !unit.hasRisen) {
    unit.hasRisen = true;
    unit.hp = Math.min(risesWith, unit.kit.hp);
    raid.events?.push({ kind: 'rise', unit: id, hp: unit.hp });
    return;
  }
  raid.places[unit.place] = undefined;
  raid.events?.push({ kind: 'fall', unit: id, by: killer.kit.id });
  react(raid, unit, 'fall', killer);
  if (killer.hp > 0) react(raid, killer, 'kill', unit);
}
