import {
  LOSSES_TO_LOSE,
  laneOf,
  LANES,
  OUR_PLACES,
  ROUNDS,
  THEIR_PLACES,
  type Place,
} from '#shared/outpost/raid/board';
import { figureOf } from '#shared/outpost/raid/effects';
import type { Ending } from '#shared/outpost/raid/events';
import { DEEDS } from '#shared/outpost/raid/raiders';
import type { UnitId } from '#shared/outpost/raid/setup';
import { blowOf, DEED_ACTIONS } from './actions';
import { factorOf, perform, react } from './effects';
import { chooseIntents, pathOf, victimOf } from './intents';
import {
  fieldsLeft,
  isDefender,
  isRaider,
  unitOf,
  unitsWhere,
  type Intent,
  type Raid,
  type Unit,
} from './state';
import { enter, raiderKit, roomIn } from './units';

export function endRound(raid: Raid): void {
  raidersAct(raid);
  if (!raid.ending) beginRound(raid);
}

/** All of a round's end that can be foreseen: a preview is this, done to a copy. */
export function raidersAct(raid: Raid): void {
  for (const id of raid.turns) {
    if (raid.ending) return;
    const raider = unitOf(raid, id);
    if (!raider?.intent) continue;
    carryOut(raid, raider, raider.intent);
    settle(raid);
  }
  if (raid.ending || raid.round < ROUNDS) return;
  const leaving = unitsWhere(raid, isRaider);
  if (leaving.some(({ kit }) => kit.isChief)) finish(raid, 'chiefLeft');
  else finish(raid, fieldsBurnt(raid) + leaving.length < LOSSES_TO_LOSE ? 'held' : 'plundered');
}

export function damageOf(raider: Unit, { deed }: Intent): number {
  const blow = blowOf(DEED_ACTIONS[deed]);
  return blow ? Math.round(figureOf(blow, raider.kit.might) * factorOf(raider)) : 0;
}

function carryOut(raid: Raid, raider: Unit, intent: Intent): void {
  const { deed, target } = intent;
  const { picks } = DEEDS[deed];
  const effects = DEED_ACTIONS[deed];
  const path = pathOf(intent);
  const lane = laneOf(target);
  const unit = raider.kit.id;
  const victim = picks === 'room' || picks === 'self' ? raider : victimOf(raid, path, target);
  const lands = path === 'place' ? target : victim?.place;
  raid.events?.push({ kind: 'deed', unit, deed, lane, lands, damage: damageOf(raider, intent) });
  if (victim) return perform(raid, raider, effects, victim, target);

  if (blowOf(effects)) raider.isPrivileged = raider.isDiseased = false;
  if (path !== 'place' && fieldsLeft(raid, lane) > 0) burn(raid, lane, unit);
  else raid.events?.push({ kind: 'miss', unit });
}

function burn(raid: Raid, lane: number, by?: UnitId): void {
  raid.events?.push({ kind: 'burn', lane, field: raid.burnt[lane] ?? 0, by });
  raid.burnt = raid.burnt.map((count, index) => (index === lane ? count + 1 : count));
}

export function fieldsBurnt({ burnt }: Raid): number {
  return burnt.reduce((all, count) => all + count, 0);
}

/** Those who are left at the end get away, but a retreat or a rout costs only fields. */
export function letsRaidersGo(ending: Ending | undefined): boolean {
  return ending !== undefined && ending !== 'retreated' && ending !== 'routed';
}

export function getawaysOf(raid: Raid): Unit[] {
  return letsRaidersGo(raid.ending) ? unitsWhere(raid, isRaider) : [];
}

export function lossesOf(raid: Raid): number {
  return fieldsBurnt(raid) + getawaysOf(raid).length;
}

/** Ends the raid, if it is decided. */
export function settle(raid: Raid): void {
  const { isDecisive } = raid.setup;
  if (isDecisive && !raid.places.some((unit) => unit?.kit.isChief)) finish(raid, 'routed');
  else if (!isDecisive && fieldsBurnt(raid) >= LOSSES_TO_LOSE) finish(raid, 'burnt');
  else if (!hasAnyone(raid, OUR_PLACES)) abandon(raid, 'overrun');
  else if (raid.arrivals.length === 0 && !hasAnyone(raid, THEIR_PLACES)) finish(raid, 'beaten');
}

function hasAnyone(raid: Raid, places: Place[]): boolean {
  return places.some((place) => raid.places[place] !== undefined);
}

/** With nobody to stop them, the raiders burn what they came for, from the fullest lanes. */
export function abandon(raid: Raid, ending: Ending): void {
  while (fieldsBurnt(raid) < LOSSES_TO_LOSE) {
    const lane = LANES.reduce((best, next) =>
      fieldsLeft(raid, next) > fieldsLeft(raid, best) ? next : best,
    );
    if (fieldsLeft(raid, lane) === 0) break;
    burn(raid, lane);
  }
  finish(raid, ending);
}

function finish(raid: Raid, ending: Ending): void {
  raid.ending = ending;
  raid.events?.push({ kind: 'over', ending });
}

function beginRound(raid: Raid): void {
  raid.round++;
  raid.events?.push({ kind: 'round', round: raid.round });
  if (raid.round > 1) arrive(raid, raid.round);
  const units = unitsWhere(raid, () => true);
  for (const unit of units) {
    unit.hasActed = false;
    unit.guard = unit.intent = undefined;
  }
  for (const unit of units) {
    if (raid.round === 1 && isDefender(unit)) react(raid, unit, 'start');
    if (unit.hp > 0) react(raid, unit, 'round');
  }
  settle(raid);
  if (!raid.ending) chooseIntents(raid);
}

/** One who finds no room waits for the next round. */
export function arrive(raid: Raid, round: number): void {
  raid.arrivals = raid.arrivals.filter(({ round: due, raider, lane }) => {
    if (due > round) return true;
    const lanes = raid.setup.spillsOver ? [lane, 1, ...LANES] : [lane];
    const [place] = lanes.flatMap((one) => roomIn(raid, one, raider) ?? []);
    if (place === undefined) return true;
    const trap = raid.setup.traps?.find((one) => one.lane === lane)?.perk;
    react(raid, enter(raid, raiderKit(raid, raider, undefined, trap), place), 'start');
    return false;
  });
}
