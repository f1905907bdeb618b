import {
  byAbility,
  SKILL_ABILITIES,
  SKILLS,
  type Ability,
  type Skill,
} from '#shared/heroes/abilities';
import { isComplete, type CompleteHero } from '#shared/heroes/character/complete';
import type { FullSheet } from '#shared/heroes/character/sheet';
import { CLASSES } from '#shared/heroes/classes';
import type { Hero } from '#shared/heroes/hero';
import { RACES } from '#shared/heroes/races';
import { BASE_ARMOR_CLASS, BASE_PASSIVE_CHECK } from '#shared/heroes/srd/levels';
import type { Sheet } from '#shared/heroes/views';
import { appearanceOf } from './appearance';
import { hitPointsOf } from './character/body';
import { fullSheetOf } from './character/fold';
import { Ledger } from './character/ledger';
import { careerOf } from './character/walk';
import { optionsHeld } from './choices';
import { DndCharacter } from './dndCharacter';
import { betterThan } from './odds';
import { totalOf } from './scores';

const PROFICIENCY_AT_LEVEL_1 = 2;

export function characterOf(hero: Hero): DndCharacter {
  if (isComplete(hero)) return grownCharacter(hero);
  const race = hero.race && RACES[hero.race];
  const chosen = hero.choices.bonuses;
  return new DndCharacter(hero.roll.throws, {
    bonuses:
      race &&
      byAbility((ability) => (race.bonuses[ability] ?? 0) + (chosen?.includes(ability) ? 1 : 0)),
    baseHitpoints: hero.class && CLASSES[hero.class].hitDie + (race?.extraHitpoints ?? 0),
  });
}

/** With the scores and the hit points of its level. */
function grownCharacter(hero: CompleteHero): DndCharacter {
  const { throws } = hero.roll;
  const ledger = new Ledger(careerOf(hero));
  return new DndCharacter(throws, {
    bonuses: byAbility((ability) => ledger.scores[ability].value - throws[ability].base),
    baseHitpoints: hitPointsOf(ledger).value - ledger.modifier('constitution'),
  });
}

export function sheetOf(hero: Hero): Sheet {
  const sheet = sheetListing(SKILLS, hero);
  return isComplete(hero) ? atItsLevel(sheet, fullSheetOf(hero)) : sheet;
}

function atItsLevel(sheet: Sheet, full: FullSheet): Sheet {
  return {
    ...sheet,
    abilities: byAbility((ability) => {
      const { save, proficient } = full.abilities[ability];
      return { ...sheet.abilities[ability], savingThrow: save.value, proficient };
    }),
    skills: full.skills.map(({ id, ability, bonus, training }) => ({
      id,
      ability,
      bonus: bonus.value,
      proficient: !!training,
    })),
    armorClass: full.armorClass.value,
    initiative: full.initiative.value,
    proficiencyBonus: full.proficiencyBonus.value,
    passivePerception: full.passivePerception.value,
    speed: full.speed.value,
  };
}

/** With only the skills that the hero is proficient in, which is all that a written export shows. */
export function briefSheetOf(hero: Hero): Sheet {
  if (isComplete(hero)) {
    const sheet = sheetOf(hero);
    return { ...sheet, skills: sheet.skills.filter(({ proficient }) => proficient) };
  }
  const held = optionsHeld(hero);
  const skills = SKILLS.filter((skill) => held.includes(skill));
  return sheetListing(skills, hero);
}

function sheetListing(skills: readonly Skill[], hero: Hero): Sheet {
  const { roll } = hero;
  const race = hero.race && RACES[hero.race];
  const heroClass = hero.class && CLASSES[hero.class];
  const character = characterOf(hero);
  const held = optionsHeld(hero);
  const total = totalOf(roll);

  const modifiers = byAbility((ability) => character.modifier(character[ability]));
  const check = (ability: Ability, proficient: boolean): number =>
    modifiers[ability] + (proficient ? PROFICIENCY_AT_LEVEL_1 : 0);
  const skillLine = (id: Skill): Sheet['skills'][number] => {
    const ability = SKILL_ABILITIES[id];
    const proficient = held.includes(id);
    return { id, ability, bonus: check(ability, proficient), proficient };
  };
  // Of two ways to work out armour class a hero takes the better, so a penalty is left out.
  const defense = heroClass?.unarmoredDefense
    ? Math.max(modifiers[heroClass.unarmoredDefense], 0)
    : 0;

  return {
    name: hero.name,
    race: hero.race,
    class: hero.class,
    background: hero.background,
    backgroundName: hero.background === 'custom' ? hero.backgroundName : undefined,
    appearance: appearanceOf(hero),
    method: roll.method,
    seed: roll.seed,
    abilities: byAbility((ability) => {
      const { dice, dropped, base } = roll.throws[ability];
      const proficient = heroClass?.savingThrows.includes(ability) ?? false;
      return {
        dice,
        dropped,
        base,
        score: character[ability],
        modifier: modifiers[ability],
        savingThrow: check(ability, proficient),
        proficient,
      };
    }),
    skills: skills.map(skillLine),
    hitpoints: character.hitpoints,
    hitDie: heroClass?.hitDie,
    armorClass: BASE_ARMOR_CLASS + modifiers.dexterity + defense,
    initiative: modifiers.dexterity,
    proficiencyBonus: PROFICIENCY_AT_LEVEL_1,
    passivePerception: BASE_PASSIVE_CHECK + skillLine('perception').bonus,
    speed: race?.speed,
    size: race?.size,
    total,
    betterThan: betterThan(roll.method, total),
  };
}
