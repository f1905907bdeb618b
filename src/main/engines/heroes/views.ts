import { byAbility, type Ability } from '#shared/heroes/abilities';
import { SEEDED_METHODS, type Hero, type Roll, type Roster } from '#shared/heroes/hero';
import type { HeroesView, PointBuyView, RosterEntry, SelectedHero } from '#shared/heroes/views';
import { recordOf } from '#shared/lists';
import type { Refusal } from '#shared/result';
import { classesByFit } from './advice';
import { openChoices } from './choices';
import { passChance } from './houseRules';
import { chanceBetween, oddsOf } from './odds';
import type { RosterEditor } from './rosterEditor';
import { buy, pointsLeft, totalOf } from './scores';
import { characterOf, sheetOf } from './sheet';

const CLASSES_SUGGESTED = 3;

export function heroesView({ roster, selected, lastChange }: RosterEditor): HeroesView {
  const { heroes, houseRules } = roster;
  const hero = heroes[selected];
  return {
    selected: hero && selectedView(hero, selected),
    party: heroes.flatMap((member, index) =>
      member.party ? [{ index, sheet: sheetOf(member), locked: member.party === 'locked' }] : [],
    ),
    houseRules,
    passChances: recordOf(SEEDED_METHODS, (method) => passChance(method, houseRules)),
    lastChange,
  };
}

export function rosterView({ heroes }: Roster): RosterEntry[] {
  return heroes.map((hero) => ({
    name: hero.name,
    race: hero.race,
    class: hero.class,
    party: hero.party,
    total: totalOf(hero.roll),
  }));
}

function selectedView(hero: Hero, index: number): SelectedHero {
  const { roll } = hero;
  const odds = oddsOf(roll.method);
  return {
    index,
    sheet: sheetOf(hero),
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
