import { legalLines, offersOf, raidView, yearView, type Year } from '#engines/outpost/index';
import { byAbility } from '#shared/heroes/abilities';
import { ANIMALS, BUILDINGS, CROP_ROWS } from '#shared/outpost/year/goods';
import { RELICS } from '#shared/outpost/year/relics';
import type { YearEvent } from '#shared/outpost/year/events';
import type { Figure, HeroView, Offer, YearView } from '#shared/outpost/year/views';
import type { Position } from '../byProgram';
import { raidPosition } from './raidJson';

/** The seed is left out: it would tell the future. */
export function yearPosition(year: Year): Position {
  const view = yearView(year);
  const raid = year.match && raidPosition(raidView(year.match));
  const lost = view.ending ? 'lost' : null;
  return {
    outcome: view.ending === 'won' ? 'won' : lost,
    score: view.score.total,
    moves: raid && !raid.outcome ? raid.moves : legalLines(view),
    state: { ...stateOf(view), raid: raid?.state },
  };
}

function stateOf(view: YearView): object {
  const { phase, day, season, site, difficulty, rules, raids, report, scoutsOn } = view;
  const { gold, food, salves, hope, eatenADay, stakes, relics, newGuestsOn, ending } = view;
  return {
    ...{ phase, day, season, site, difficulty, rules, raids, report, scoutsOn },
    ...{ gold, food, salves, hope, eatenADay, stakes, relics, newGuestsOn, ending },
    warnings: view.warnings.map((one) => ('hero' in one ? { ...one, hero: one.hero.class } : one)),
    fields: view.fields.map(({ name, isCleared, growing, next }) => ({
      name,
      isCleared,
      growing,
      next,
    })),
    animals: Object.fromEntries(view.animals.map(({ animal, count }) => [animal, count])),
    buildings: view.buildings.flatMap(({ building, isBuilt }) => (isBuilt ? building : [])),
    traps: view.traps.map(({ set }) => set ?? null),
    heroes: view.heroes.map(heroJson),
    militia: view.militia.map(({ role, profile: { hp, attack } }) => ({ role, hp, attack })),
    graves: view.graves.map(({ person, diedOn }) => ({ class: person.class, diedOn })),
    tavern: view.tavern.map(figureJson),
    spoils: view.spoils.map(({ relic }) => ({ relic, ...RELICS[relic] })),
    costs: Object.fromEntries(offersOf(view).flatMap(pricedLine)),
    catalog: { crops: CROP_ROWS, animals: ANIMALS, buildings: BUILDINGS },
    news: view.news.map(eventJson),
  };
}

function pricedLine({ line, cost }: Offer): [string, number][] {
  return cost === 0 ? [] : [[line, cost]];
}

function eventJson(event: YearEvent): object {
  return 'hero' in event ? { ...event, hero: event.hero.class } : event;
}

function figureJson({ person, profile, sheet, level }: Figure): object {
  const { hp, attack, might, armour, reach, perks } = profile;
  const scores = byAbility((ability) => sheet.abilities[ability].score);
  return {
    ...{ class: person.class, name: person.name, race: sheet.race, level, scores },
    ...{ diceTotal: sheet.total, hp, attack, might, armour, reach, perks },
  };
}

function heroJson(hero: HeroView): object {
  const { duty, healsOn, upgrades, gear, raidsToLevel, deeds } = hero;
  return { ...figureJson(hero), duty, healsOn, upgrades, gear, raidsToLevel, deeds };
}
