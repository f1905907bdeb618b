import { characterOf } from '#engines/heroes/sheet';

import { byAbility } from '#shared/heroes/abilities';
import type { Hero } from '#shared/heroes/hero';

/** A hero as JSON. `hitpoints`, `score` and `modifier` are there for people and scripts to read. */
export function encodeHero(hero: Hero): object {
  const { method, seed, throws } = hero.roll;
  const character = characterOf(hero);
  return {
    name: hero.name,
    method,
    seed,
    race: hero.race,
    class: hero.class,
    background: hero.background,
    backgroundName: hero.backgroundName,
    party: hero.party,
    hitpoints: character.hitpoints,
    abilities: byAbility((ability) => {
      const { dice, base } = throws[ability];
      const score = character[ability];
      const modifier = character.modifier(score);
      return dice.length > 0 ? { dice, score, modifier } : { dice, base, score, modifier };
    }),
    choices: hero.choices,
  };
}
