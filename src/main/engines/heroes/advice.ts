import { ABILITIES, byAbility, type Ability, type ByAbility } from '#shared/heroes/abilities';
import { CLASS_IDS, CLASSES, type ClassId } from '#shared/heroes/classes';
import type { Roll } from '#shared/heroes/hero';
import { at, sum } from '#shared/lists';

/** How much a class's first, second and third key ability count towards its fit. */
const KEY_WEIGHTS = [4, 2, 1];

/** After a class's key abilities come those that keep any hero alive. */
const GENERAL_NEEDS: Ability[] = [
  'constitution',
  'dexterity',
  'wisdom',
  'charisma',
  'intelligence',
  'strength',
];

/** The classes, from the one that these scores suit best. */
export function classesByFit(
  scores: ByAbility<number>,
  classes: readonly ClassId[] = CLASS_IDS,
): ClassId[] {
  const fit = (id: ClassId): number =>
    sum(CLASSES[id].keyAbilities.map((ability, rank) => scores[ability] * at(KEY_WEIGHTS, rank)));
  return classes.toSorted((one, other) => fit(other) - fit(one));
}

/** All six abilities, the most needed first. */
export function needsOf(id: ClassId): Ability[] {
  return [...new Set([...CLASSES[id].keyAbilities, ...GENERAL_NEEDS])];
}

/** Moves the best throws to the abilities that the class needs most. */
export function arrangeFor(roll: Roll, id: ClassId): Roll {
  return arrangeBy(roll, needsOf(id));
}

/** `needs` are all six abilities, the most needed first. */
export function arrangeBy(roll: Roll, needs: readonly Ability[]): Roll {
  const ranked = ABILITIES.map((ability) => roll.throws[ability]).sort(
    (one, other) => other.base - one.base,
  );
  return { ...roll, throws: byAbility((ability) => at(ranked, needs.indexOf(ability))) };
}
