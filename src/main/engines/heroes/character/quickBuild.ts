// Makes a complete character from a seed, drawing whatever the player has not said.
import { byAbility } from '#shared/heroes/abilities';
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { ClassId } from '#shared/heroes/classes';
import type { Hero, Roll } from '#shared/heroes/hero';
import { MAX_PARTY_SIZE } from '#shared/heroes/limits';
import type { RaceId } from '#shared/heroes/races';
import { at } from '#shared/lists';
import { Random } from '../../random';
import { classesByFit } from '../advice';
import { settleChoices } from '../choices';
import { nameSeedOf, newHero } from '../hero';
import { drawUnrelatedName } from '../names';
import { RELEASED_CLASSES } from '../released';
import { arranged, drawClass, drawPerson, drawRace, firstChoices, pastOf } from './advice/origins';
import { settleAndPrepare } from './settle';

export interface Wanted {
  /** `checkLevel` must have allowed it. */
  level: number;
  race?: RaceId;
  class?: ClassId;
}

/** Arranges the scores to suit the class. Its name and its class differ from its `companions`'. */
export function makeCharacter(
  roll: Roll,
  wanted: Wanted,
  seed = nameSeedOf(roll),
  companions: readonly Hero[] = [],
): CompleteHero {
  const random = new Random(seed, 'character');
  const taken = companions.flatMap((other) => other.class ?? []);
  const classId = wanted.class ?? drawClass(random, wanted.race, taken);
  const race = wanted.race ?? drawRace(random, classId);
  const names = companions.map((other) => other.name);
  const hero = newHero(arranged(roll, classId), { race, class: classId }, seed);
  const name = drawUnrelatedName(seed, race, names);
  return completeHero({ ...hero, name, choices: {} }, wanted.level);
}

/** A character for each roll, any twelve in a row of whom could be one party. */
export function* charactersOf(rolls: Iterable<Roll>, wanted: Wanted): Generator<CompleteHero> {
  const companions: Hero[] = [];
  for (const roll of rolls) {
    const hero = makeCharacter(roll, wanted, undefined, companions);
    if (companions.push(hero) === MAX_PARTY_SIZE) companions.shift();
    yield hero;
  }
}

/** Keeps all that the hero has: its name, its scores where they stand, and its choices. */
export function completeHero(hero: Hero, level: number): CompleteHero {
  const seed = hero.id;
  const scores = byAbility((ability) => hero.roll.throws[ability].base);
  const classId = hero.class ?? at(classesByFit(scores, RELEASED_CLASSES), 0);
  const levels = Array.from({ length: level }, () => ({}));
  const begun: CompleteHero = {
    ...hero,
    keepsName: true,
    class: classId,
    race: hero.race ?? drawRace(new Random(seed, 'race'), classId),
    character: { seed, levels, items: [], worn: {}, coins: {}, person: drawPerson(seed) },
  };
  begun.background ??= pastOf(begun) === 'acolyte' ? 'acolyte' : 'custom';
  const { choices } = settleChoices({ ...begun, choices: firstChoices(begun) });
  return settleAndPrepare({ ...begun, choices }, undefined);
}
