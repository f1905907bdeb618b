import type { ClassId } from '../classes';
import type { Hero } from '../hero';
import type { RaceId } from '../races';
import type { Character } from './model';

/** A hero with a level. It always has a race and a class. */
export type CompleteHero = Hero & { race: RaceId; class: ClassId; character: Character };

export function isComplete(hero: Hero): hero is CompleteHero {
  return hero.character !== undefined;
}
