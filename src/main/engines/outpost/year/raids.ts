// From the outpost into a raid, and back.
import { clamp } from '#shared/clamp';
import { at } from '#shared/lists';
import { LANES, LOSSES_TO_LOSE, MAX_FIELDS_IN_LANE } from '#shared/outpost/raid/board';
import type { RaiderId } from '#shared/outpost/raid/raiders';
import type { Field, RaidSetup, UnitId } from '#shared/outpost/raid/setup';
import type { Outcome } from '#shared/outpost/raid/views';
import { DAYS } from '#shared/outpost/year/calendar';
import { CROP_ROWS } from '#shared/outpost/year/goods';
import { laneOfField } from '#shared/outpost/year/moves';
import { RELICS, type RelicId } from '#shared/outpost/year/relics';
import { CLEAN_DEFENCE_HOPE, HOPE_COST } from '#shared/outpost/year/rules';
import type { Stakes } from '#shared/outpost/year/views';
import { forecastOf } from '../raid/forecast';
import type { Match } from '../raid/match';
import { fieldsBurnt, letsRaidersGo } from '../raid/rounds';
import { unitOf } from '../raid/state';
import { outcomeOf } from '../raid/views';
import {
  changeMember,
  fightersOf,
  heroInLine,
  perksFor,
  volunteerInLine,
  volunteersOf,
} from './company';
import { changePlot } from './fields';
import { enemyOf } from './scouts';
import { changeHope, finish, tell, type Member, type Outpost, type Plot, type Year } from './state';

/** Leaves a field worth about one blow to the bots. */
const LAST_FIELD_STAKE = -27;

export function setupOf(year: Year): RaidSetup {
  const squad = [
    ...fightersOf(year).map((member) => heroInLine(year, member)),
    ...volunteersOf(year).map((role) => volunteerInLine(year, role)),
  ];
  const isDecisive = year.day === DAYS;
  // After the last raid there is nothing to spare anyone or anything for, unless Hope could run out.
  const isAllIn = isDecisive && year.hope > HOPE_COST.mostInRaid;
  // The bots weigh a field by the days that its crop has grown.
  const fieldOf = ({ crop, age }: Plot): Field => ({
    ...(crop && { crop }),
    stake: isAllIn ? LAST_FIELD_STAKE : age,
  });
  const { rank, ...enemy } = enemyOf(year);
  return {
    ...enemy,
    isDecisive,
    squad: isAllIn ? squad.map((one) => ({ ...one, stake: 0 })) : squad,
    fields: LANES.map((lane) =>
      year.plots
        .filter((plot, field) => plot.isCleared && laneOfField(field) === lane)
        .map(fieldOf),
    ),
    graves: year.graves.map(({ person }) => person),
    raiderPerks: [...(rank ? [rank] : []), ...perksFor(year, 'raiders')],
    // Or two weak raiders, left alive, would keep the rest of their lane out of the fight.
    spillsOver: true,
    traps: year.traps.flatMap((perk, lane) => (perk ? { lane, perk } : [])),
  };
}

function tollOf({ rules }: Outpost, burnt: number, gotAway: number, deaths: number): number {
  const { field, getaway, death, mostInRaid } = HOPE_COST;
  const escapes = rules.forgivesGetaways ? 0 : gotAway * getaway;
  return Math.min(mostInRaid, burnt * field + escapes + deaths * death);
}

function mortalsOf(outpost: Outpost): UnitId[] {
  return fightersOf(outpost).flatMap(({ healsOn }, index) => (healsOn ? index + 1 : []));
}

export function stakesOf(outpost: Outpost, match: Match): Stakes {
  const { raid, setup } = match;
  const mortal = mortalsOf(outpost);
  const dead = mortal.filter((unit) => !unitOf(raid, unit)).length;
  const now = tollOf(outpost, fieldsBurnt(raid), outcomeOf(match)?.gotAway.length ?? 0, dead);
  if (raid.ending) return { now, afterRound: now, afterRetreat: now, mortal };

  const { burns, hp, ending } = forecastOf(raid);
  const standing = Object.keys(hp).filter((unit) => +unit > setup.squad.length && hp[+unit]);
  const dying = mortal.filter((unit) => !hp[unit]).length;
  return {
    now,
    afterRound: tollOf(
      outpost,
      fieldsBurnt(raid) + burns.length,
      letsRaidersGo(ending) ? standing.length : 0,
      dying,
    ),
    afterRetreat: tollOf(outpost, LOSSES_TO_LOSE, 0, dead),
    mortal,
  };
}

/** Counts what a finished raid has cost and paid. A retreat pays nothing and teaches nothing. */
export function comeHome(year: Year, match: Match, outcome: Outcome): void {
  const { ending, stars, isWon, burnt, gotAway } = outcome;
  const { faction, chief, squad } = match.setup;
  const { rules } = year;
  const hasStood = ending !== 'retreated';
  const slain = match.log.filter((event) => event.kind === 'fall' && event.unit > squad.length);
  const gold = (hasStood ? rules.loot : 0) + rules.bounty * slain.length;
  const isClean = isWon && burnt.length + gotAway.length === 0;
  const cheer = (isWon ? rules.victoryHope : 0) + (isClean ? CLEAN_DEFENCE_HOPE : 0);
  const before = year.hope;
  year.gold += gold;
  changeHope(year, cheer - stakesOf(year, match).now);
  tell(year, { kind: 'raid', faction, chief, ending, stars, gold, hope: year.hope - before });

  markFields(year, outcome);
  fightersOf(year).forEach((member, index) => markHero(year, member, index + 1, match, outcome));
  year.heroes = year.heroes.map((member) => ({ ...member, isResting: false }));
  year.traps = LANES.map(() => undefined);
  year.match = year.report = undefined;

  if (year.day === DAYS && !isWon) finish(year, 'lastChief');
  else if (year.hope === 0) finish(year, 'despair');
  else if (year.day === DAYS) finish(year, 'won');
  else if (hasStood) dealSpoils(year);
}

/** No relic is offered twice, nor one for the crops once nothing more will grow. */
function dealSpoils(year: Year): void {
  const { deck, day, relics, rules } = year;
  const isOfUse = (id: RelicId): boolean =>
    !relics.includes(id) && !(RELICS[id].isForCrops && day >= rules.lastGrowingDay);
  year.spoils = deck.filter(isOfUse).slice(0, rules.relicChoices);
  year.deck = deck.filter((id) => !year.spoils.includes(id));
}

function markFields(outpost: Outpost, { burnt, growth }: Outcome): void {
  outpost.plots = outpost.plots.map((plot, field) => {
    if (!plot.crop) return plot;
    const age = plot.age + at(growth, laneOfField(field));
    const { days } = CROP_ROWS[plot.crop];
    // A spell never puts a harvest off past the frost: no preview would warn of that loss.
    const nightsLeft = outpost.rules.lastGrowingDay - outpost.day + 1;
    return { ...plot, age: clamp(age, Math.max(0, days - nightsLeft), days) };
  });
  for (const { lane, field: index } of burnt) {
    const field = lane * MAX_FIELDS_IN_LANE + index;
    const crop = outpost.rules.fireproofCrops ? undefined : at(outpost.plots, field).crop;
    if (crop) changePlot(outpost, field, { crop: undefined, age: 0, paid: undefined });
    tell(outpost, { kind: 'burnt', field, crop });
  }
}

function markHero(year: Year, member: Member, unit: UnitId, match: Match, outcome: Outcome): void {
  const raiderOf = (id: UnitId): RaiderId | undefined => {
    const { who } = at(match.raid.cast, id - 1);
    return who.kind === 'raider' ? who.raider : undefined;
  };
  const hero = member.person;
  const slain = match.log.flatMap((event) =>
    event.kind === 'fall' && event.by === unit ? (raiderOf(event.unit) ?? []) : [],
  );
  const { chief } = match.setup;
  const chiefs = chief && slain.includes(chief) ? [chief] : [];
  for (const id of chiefs) tell(year, { kind: 'slewChief', hero, chief: id });
  const fall = outcome.fallen.find((fallen) => fallen.unit === unit);
  const by = fall && raiderOf(fall.by);
  const deeds = {
    ...member.deeds,
    raids: member.deeds.raids + 1,
    kills: member.deeds.kills + slain.length,
    wounds: member.deeds.wounds + (fall ? 1 : 0),
    chiefs: [...member.deeds.chiefs, ...chiefs],
  };
  if (fall) tell(year, { kind: member.healsOn ? 'died' : 'wounded', hero, by });
  if (fall && member.healsOn) {
    year.heroes = year.heroes.filter((other) => other !== member);
    year.graves = [...year.graves, { ...member, deeds, diedOn: year.day, by }];
    return;
  }
  changeMember(year, member, {
    deeds,
    experience: member.experience + (outcome.ending === 'retreated' ? 0 : 1),
    healsOn: fall ? year.day + year.rules.woundDays : member.healsOn,
  });
}
