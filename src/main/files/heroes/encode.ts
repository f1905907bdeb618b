import { characterOf, replacementSkills } from '#engines/heroes/index';
import { byAbility } from '#shared/heroes/abilities';
import { isComplete } from '#shared/heroes/character/complete';
import type { Hero } from '#shared/heroes/hero';
import { sheetJsonOf } from './sheetJson';

/** A hero as JSON. `hitpoints`, `score` and `modifier` are there for people and scripts to read. */
export function encodeHero(hero: Hero): object {
  const { method, seed, throws } = hero.roll;
  const character = characterOf(hero);
  const isCustom = hero.background === 'custom';
  return {
    id: hero.id,
    name: hero.name,
    keepsName: hero.keepsName,
    method,
    seed,
    race: hero.race,
    class: hero.class,
    background: hero.background,
    // The first release refuses a `backgroundName` beside any other background.
    backgroundName: isCustom ? hero.backgroundName : undefined,
    spareBackgroundName: isCustom ? undefined : hero.backgroundName,
    look: hero.look,
    party: hero.party,
    untouched: hero.untouched,
    level: hero.character?.levels.length,
    hitpoints: character.hitpoints,
    abilities: byAbility((ability) => {
      const { dice, base } = throws[ability];
      const score = character[ability];
      const modifier = character.modifier(score);
      return dice.length > 0 ? { dice, score, modifier } : { dice, base, score, modifier };
    }),
    ...encodeChoices(hero),
    character: hero.character,
  };
}

/** For an export, which has a complete character's sheet as well. A save does without. */
export function encodeWithSheet(hero: Hero): object {
  return isComplete(hero) ? { ...encodeHero(hero), sheet: sheetJsonOf(hero) } : encodeHero(hero);
}

/**
 * The first release refuses a class skill that the class does not list, and makes missing choices
 * itself. So such skills go under a key that it ignores, with the racial ones that depend on them.
 */
function encodeChoices(hero: Hero): object {
  if (replacementSkills(hero).length === 0) return { choices: hero.choices };
  const { classSkills, raceSkills, ...choices } = hero.choices;
  return { choices, freeChoices: { classSkills, raceSkills } };
}
