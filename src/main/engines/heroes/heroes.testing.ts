import { ABILITIES, byAbility } from '#shared/heroes/abilities';
import { parseDice } from './dice';
import { editHero, newHero } from './hero';

export const SPECIFICATION_DICE = '5,3,1,6 3,2,5,3 1,1,1,1 2,1,6,6 3,5,3,4 6,6,6,6';

export function must(result) {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.refusal)}`);
  return result.value;
}

export const specificationRoll = () => must(parseDice(SPECIFICATION_DICE));

/** A roll of the given scores, in the order of the abilities. */
export const rollOf = (scores) => ({
  method: 'dice',
  throws: byAbility((_, index) => ({ dice: [], base: scores[index] })),
});

export const heroOf = (scores, edit = {}) => must(editHero(newHero(rollOf(scores)), edit));

export const scoresOf = (sheet) => ABILITIES.map((ability) => sheet.abilities[ability].score);

export const take = (rolls, count) => Array.from({ length: count }, () => rolls.next().value);
