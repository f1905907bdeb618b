import { byAbility, type Ability } from '#shared/heroes/abilities';
import { isComplete } from '#shared/heroes/character/complete';
import { SEEDED_METHODS, type Hero, type Roll } from '#shared/heroes/hero';
import type { HeroesView, PointBuyView, RosterView, SelectedHero } from '#shared/heroes/views';
import { recordOf } from '#shared/lists';
import type { Refusal } from '#shared/result';
import { classesByFit } from './advice';
import { appearanceOf } from './appearance';
import { fullSheetOf } from './character/fold';
import { choicesOf } from './character/questions';
import { openChoices } from './choices';
import { passChance } from './houseRules';
import { chanceBetween, oddsOf } from './odds';
import type { RosterEditor } from './rosterEditor';
import { buy, pointsLeft, totalOf } from './scores';
import { characterOf, sheetOf } from './sheet';

const CLASSES_SUGGESTED = 3;
/** Twice what a tall window shows, so that scrolling finds its next rows waiting. */
const ROWS_SENT = 80;

export function heroesView({ roster, selected, lastChange }: RosterEditor): HeroesView {
  const { heroes, houseRules } = roster;
  const hero = heroes[selected];
  return {
    selected: hero && selectedView(hero),
    party: heroes
      .filter(({ party }) => party)
      .map((member) => ({
        id: member.id,
        sheet: sheetOf(member),
        full: isComplete(member) ? fullSheetOf(member) : undefined,
        locked: member.party === 'locked',
      })),
    houseRules,
    passChances: recordOf(SEEDED_METHODS, (method) => passChance(method, houseRules)),
    lastChange,
  };
}

export function rosterView(
  { roster: { heroes }, selected }: RosterEditor,
  middleRow = selected,
): RosterView {
  const firstRow = Math.max(Math.min(middleRow - ROWS_SENT / 2, heroes.length - ROWS_SENT), 0);
  const entries = heroes.slice(firstRow, firstRow + ROWS_SENT).map((hero) => ({
    id: hero.id,
    name: hero.name,
    race: hero.race,
    class: hero.class,
    party: hero.party,
    appearance: appearanceOf(hero),
    total: totalOf(hero.roll),
    level: hero.character?.levels.length,
  }));
  return { size: heroes.length, selectedRow: selected, firstRow, entries };
}

function selectedView(hero: Hero): SelectedHero {
  const { roll } = hero;
  const odds = oddsOf(roll.method);
  return {
    id: hero.id,
    sheet: sheetOf(hero),
    ...(isComplete(hero) && { full: fullSheetOf(hero), questions: choicesOf(hero) }),
    odds: {
      ...odds,
      orHigher: byAbility((ability) => chanceBetween(odds.scores, roll.throws[ability].base)),
    },
    choices: openChoices(hero),
    suitedClasses: classesByFit(characterOf(hero)).slice(0, CLASSES_SUGGESTED),
    pointBuy: roll.method === 'points' ? pointBuyView(roll) : undefined,
    inParty: hero.party !== undefined,
  };
}

function pointBuyView(roll: Roll): PointBuyView {
  const whyNot = (ability: Ability, step: number): Refusal | undefined => {
    const bought = buy(roll, ability, roll.throws[ability].base + step);
    return bought.ok ? undefined : bought.refusal;
  };
  const left = pointsLeft(roll);
  return {
    left: left.ok ? left.value : 0,
    whyNot: byAbility((ability) => ({ raise: whyNot(ability, 1), lower: whyNot(ability, -1) })),
  };
}
