import { ROLES } from '#shared/battle/races';
import { at } from '#shared/lists';
import {
  DAYS,
  DAYS_A_RAID,
  RAIDS,
  raidDayFrom,
  SCOUTS_LEAD,
  seasonOf,
} from '#shared/outpost/year/calendar';
import { isChronicled } from '#shared/outpost/year/events';
import {
  ANIMAL_IDS,
  ANIMALS,
  BUILDING_IDS,
  CROP_ROWS,
  FOOD_SACK,
  GEAR_IDS,
  TRAP_IDS,
} from '#shared/outpost/year/goods';
import { laneOfField, lineOfMove, WORDS, type Move } from '#shared/outpost/year/moves';
import { HOPE_COST } from '#shared/outpost/year/rules';
import type {
  FieldView,
  Figure,
  HeroView,
  Offer,
  Sowing,
  Warning,
  YearView,
} from '#shared/outpost/year/views';
import { sheetOf } from '../../heroes/index';
import { profileOf } from '../raid/views';
import {
  eatenOn,
  fightersOf,
  heroInLine,
  raidsToLevel,
  upgradesDue,
  volunteerInLine,
  volunteersOf,
} from './company';
import { hungerAhead } from './days';
import { isOpen, ripeOn, sowingDay } from './fields';
import { stakesOf } from './raids';
import { scoreOf } from './score';
import type { Member, Plot, Year } from './state';
import { choiceDue, lackOfGold, makeMove, termsOf } from './year';

export function yearView(year: Year): YearView {
  const { site, difficulty, day, report, rules, gold, food, salves, hope, relics, log } = year;
  const raidDay = raidDayFrom(day);
  const passed = makeMove(year, { kind: 'next' });
  return {
    ...{ site, difficulty, phase: phaseOf(year), day, season: seasonOf(day) },
    ...{ raids: calendarOf(year), report, scoutsOn: raidDay - SCOUTS_LEAD, rules },
    ...{ gold, food, salves, hope, eatenADay: eatenOn(year, day), warnings: warningsOf(year) },
    stakes: year.match && stakesOf(year, year.match),
    fields: year.plots.map((plot, field) => fieldView(year, plot, field)),
    ...marketOf(year),
    heroes: year.heroes
      .map((member) => heroView(year, member))
      .sort((one, other) => arrivalOf(year, one) - arrivalOf(year, other)),
    militia: volunteersOf(year).map((now, index) => ({
      role: now,
      profile: profileOf(volunteerInLine(year, now)),
      roles: ROLES.map((role) => ({
        role,
        ...offerOf(year, { kind: 'militia', volunteer: at(WORDS.volunteer, index), role }),
      })),
    })),
    graves: year.graves.map((grave) => {
      const { deeds, diedOn, by } = grave;
      return { ...figureOf(year, { ...grave, healsOn: undefined }), deeds, diedOn, by };
    }),
    tavern: year.tavern.map((guest) => ({
      ...figureOf(year, guest),
      level: raidsToLevel(year, guest) === 0 ? 2 : 1,
      hire: offerOf(year, { kind: 'hire', hero: guest.person.class }),
    })),
    newGuestsOn: raidDay < DAYS ? raidDay + 1 : undefined,
    relics,
    spoils: year.spoils.map((relic) => ({ relic, ...offerOf(year, { kind: 'take', relic }) })),
    next: { ...offerOf(year, { kind: 'next' }), until: passed.ok ? passed.value.day : day },
    wait: offerOf(year, { kind: 'wait' }),
    canUndo: year.movesToday > 0,
    news: log.slice(log.length - year.latest),
    chronicle: log.filter(isChronicled),
    score: scoreOf(year),
    ending: year.ending,
  };
}

function phaseOf(year: Year): YearView['phase'] {
  if (year.ending) return 'over';
  if (year.match) return 'raid';
  return choiceDue(year) ? 'choice' : 'day';
}

function offerOf(year: Year, move: Move): Offer {
  const line = lineOfMove(move);
  const deal = termsOf(year, move);
  if ('refusal' in deal) return { line, cost: 0, refusal: deal.refusal };
  return { line, cost: deal.cost, refusal: lackOfGold(year, deal)?.refusal };
}

function calendarOf({ log, rules }: Year): YearView['raids'] {
  const fought = log.filter((event) => event.kind === 'raid');
  return RAIDS.map(({ threat, hasChief = false, rank }, index) => {
    const raid = fought[index];
    return {
      day: (index + 1) * DAYS_A_RAID,
      threat: threat + rules.threat,
      hasChief,
      rank,
      result: raid && { ending: raid.ending, stars: raid.stars, gold: raid.gold, hope: raid.hope },
    };
  });
}

function warningsOf(year: Year): Warning[] {
  if (year.ending) return [];
  const { day, hope } = year;
  const raidDay = raidDayFrom(day);
  const hunger = hungerAhead(year);
  const warnings: Warning[] = fightersOf(year)
    .filter(({ healsOn = 0 }) => healsOn > raidDay)
    .map(({ person }) => ({ kind: 'mortal', hero: person }));
  if (hunger)
    warnings.unshift({ kind: 'hunger', ...hunger, isNear: hunger.day < day + DAYS_A_RAID });
  if (hope <= HOPE_COST.mostInRaid) warnings.push({ kind: 'lastHope', hope });
  if (raidDay === DAYS) warnings.push({ kind: 'lastChief' });
  return warnings;
}

function fieldView(year: Year, plot: Plot, field: number): FieldView {
  const { isCleared, crop, age, next } = plot;
  const name = at(WORDS.field, field);
  const lane = laneOfField(field);
  const wild = year.plots.findIndex((one, index) => !one.isCleared && laneOfField(index) === lane);
  const sownOn = sowingDay(year, plot);
  const sowings = WORDS.crop.map((id): Sowing => {
    const offer = offerOf(year, { kind: 'sow', field: name, crop: id });
    const sowing = { crop: id, ...offer, isLater: !isOpen(plot) };
    if (id === 'fallow') return { ...sowing, raids: 0 };
    const { good, amount, days } = CROP_ROWS[id];
    const raids = (raidDayFrom(sownOn + days) - raidDayFrom(sownOn)) / DAYS_A_RAID;
    return { ...sowing, good, amount, ripeOn: sownOn + days, raids };
  });
  const row = crop && CROP_ROWS[crop];
  return {
    ...{ name, lane, isCleared, next },
    clear:
      field === wild ? offerOf(year, { kind: 'clear', lane: at(WORDS.lane, lane) }) : undefined,
    growing: row && {
      ...{ crop, age, days: row.days, good: row.good, amount: row.amount },
      ripeOn: ripeOn(year, plot),
    },
    sowings: isCleared ? sowings : [],
  };
}

function marketOf(year: Year): Pick<YearView, 'animals' | 'buildings' | 'provision' | 'traps'> {
  return {
    animals: ANIMAL_IDS.map((animal) => ({
      animal,
      ...offerOf(year, { kind: 'buy', animal }),
      // Its price stays in sight when the pen is full.
      ...ANIMALS[animal],
      count: year.animals.filter((kept) => kept === animal).length,
    })),
    buildings: BUILDING_IDS.map((building) => ({
      building,
      ...offerOf(year, { kind: 'build', building }),
      isBuilt: year.buildings.includes(building),
    })),
    provision: { ...offerOf(year, { kind: 'provision' }), amount: FOOD_SACK.amount },
    traps: WORDS.lane.map((lane, index) => ({
      set: year.traps[index],
      offers: TRAP_IDS.map((trap) => ({ trap, ...offerOf(year, { kind: 'trap', lane, trap }) })),
    })),
  };
}

function figureOf(year: Year, member: Member): Figure {
  return {
    person: member.person,
    profile: profileOf(heroInLine(year, member)),
    sheet: sheetOf(member.hero),
    level: member.upgrades.length + 1,
  };
}

/** `send` reorders the company, but it is shown in the order of joining. */
function arrivalOf({ log }: Year, { person }: Figure): number {
  return log.findIndex((event) => event.kind === 'joined' && event.hero === person);
}

function heroView(year: Year, member: Member): HeroView {
  const { deeds, upgrades, gear, healsOn, isResting } = member;
  const hero = member.person.class;
  const idle = isResting ? 'rests' : 'reserve';
  return {
    ...figureOf(year, member),
    ...{ deeds, raidsToLevel: raidsToLevel(year, member), upgrades, gear, healsOn },
    duty: fightersOf(year).includes(member) ? 'fights' : idle,
    equip: GEAR_IDS.map((id) => ({
      gear: id,
      ...offerOf(year, { kind: 'equip', hero, gear: id }),
    })),
    learn: upgradesDue(year, member).map((upgrade) => ({
      upgrade,
      ...offerOf(year, { kind: 'learn', hero, upgrade }),
    })),
    heal: offerOf(year, { kind: 'heal', hero }),
    rest: offerOf(year, { kind: 'rest', hero }),
    send: offerOf(year, { kind: 'send', hero }),
    dismiss: offerOf(year, { kind: 'dismiss', hero }),
  };
}

export function offersOf(view: YearView): Offer[] {
  const offers: (Offer | undefined)[] = [
    view.next,
    view.wait,
    ...view.spoils,
    ...view.fields.flatMap(({ clear, sowings }) => [clear, ...sowings]),
    ...view.animals,
    ...view.buildings,
    view.provision,
    ...view.traps.flatMap((lane) => lane.offers),
    ...view.tavern.map(({ hire }) => hire),
    ...view.heroes.flatMap((one) => [...one.learn, ...one.equip, one.heal, one.rest, one.send]),
    ...view.heroes.map(({ dismiss }) => dismiss),
    ...view.militia.flatMap(({ roles }) => roles),
  ];
  return offers.filter((offer) => offer !== undefined);
}

/** The lines of all the moves that can be made now, outside a fight. */
export function legalLines(view: YearView): string[] {
  return offersOf(view).flatMap(({ line, refusal }) => (refusal ? [] : line));
}
