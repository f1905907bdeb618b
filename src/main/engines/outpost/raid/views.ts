import { recordOf, sum } from '#shared/lists';
import { ROUNDS } from '#shared/outpost/raid/board';
import { STATS } from '#shared/outpost/raid/effects';
import { isWon } from '#shared/outpost/raid/events';
import type { Defender } from '#shared/outpost/raid/setup';
import type { Outcome, Profile, RaidView, UnitView } from '#shared/outpost/raid/views';
import { forecastOf, optionOf } from './forecast';
import { canUndo, type Match } from './match';
import { legalOrders } from './orders';
import { getawaysOf, lossesOf } from './rounds';
import { isDefender, isRaider, unitsWhere, type Kit, type Raid, type Unit } from './state';
import { defenderKit } from './units';

const POINTS = { star: 100, loss: -25, fall: -15, hp: 1 };

export function raidView(match: Match): RaidView {
  const { raid, log, latest } = match;
  const { seed, faction, threat, chief, isDecisive, fields } = match.setup;
  const awaited = raid.ending || raid.round === ROUNDS ? [] : raid.arrivals;
  const incoming = awaited.filter(({ round }) => round <= Math.max(raid.round, 1) + 1);
  return {
    ...{ seed, faction, threat, chief, isDecisive, round: raid.round },
    cast: raid.cast.map(profileOfKit),
    units: unitsWhere(raid, () => true).map((unit) => unitView(raid, unit)),
    fields: fields.map((lane, index) =>
      lane.map(({ crop }, field) => ({ crop, isBurnt: field < (raid.burnt[index] ?? 0) })),
    ),
    incoming: incoming.map(({ raider, lane }) => ({ raider, lane })),
    later: awaited.length - incoming.length,
    losses: lossesOf(raid),
    forecast: forecastOf(raid),
    options: legalOrders(raid).map((order) => optionOf(raid, order)),
    canUndo: canUndo(match),
    log,
    latest,
    outcome: outcomeOf(match),
  };
}

export function profileOf(defender: Defender): Profile {
  return profileOfKit(defenderKit(defender, 0));
}

function profileOfKit(kit: Kit): Profile {
  const { who, reach, ability, perks } = kit;
  return { who, ...recordOf(STATS, (stat) => kit[stat]), reach, ability, perks };
}

function unitView({ round }: Raid, unit: Unit): UnitView {
  const { kit, place, hp, shield, marks, isPrivileged, isDiseased, hasActed, readyIn } = unit;
  return {
    ...{ id: kit.id, place, hp, shield, marks, isPrivileged, isDiseased, hasActed },
    isGuarding: unit.guard !== undefined,
    isAsleep: isRaider(unit) && readyIn > round,
    willRise: kit.risesWith > 0 && !unit.hasRisen,
    restsFor: isDefender(unit) ? Math.max(0, readyIn - round) : 0,
  };
}

export function outcomeOf({ raid, log, setup }: Match): Outcome | undefined {
  const { ending, growth } = raid;
  if (!ending) return undefined;
  const fallen: Outcome['fallen'] = [];
  const burnt: Outcome['burnt'] = [];
  let round = 0;
  for (const event of log) {
    if (event.kind === 'round') round = event.round;
    if (event.kind === 'burn')
      burnt.push({ lane: event.lane, field: event.field, by: event.by, round });
    if (event.kind === 'fall' && event.unit <= setup.squad.length) {
      fallen.push({ unit: event.unit, by: event.by, round });
    }
  }
  const gotAway = getawaysOf(raid).map(({ kit }) => kit.id);
  const losses = lossesOf(raid);
  const stars = isWon(ending) ? 1 + Number(losses === 0) + Number(fallen.length === 0) : 0;
  const hp = stars > 0 ? sum(unitsWhere(raid, isDefender).map((unit) => unit.hp)) : 0;
  const score =
    POINTS.star * stars + POINTS.loss * losses + POINTS.fall * fallen.length + POINTS.hp * hp;
  return { ending, isWon: isWon(ending), stars, score, round, fallen, burnt, gotAway, growth };
}
