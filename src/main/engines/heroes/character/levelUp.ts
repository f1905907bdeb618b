import type { LevelUp } from '#shared/heroes/character/choices';
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { Picks } from '#shared/heroes/character/model';
import { at } from '#shared/lists';
import { ok, type Result } from '#shared/result';
import { differenceOf } from './difference';
import { setLevel } from './edits';
import { fullSheetOf } from './fold';
import { withOptions } from './questions';
import { careerOf } from './walk';

/** The questions that `picks` leave out are answered sensibly. */
export function levelUp(hero: CompleteHero, picks: Picks = {}): Result<CompleteHero> {
  const character = setLevel(hero, hero.character.levels.length + 1, picks);
  return character.ok ? ok({ ...hero, character: character.value }) : character;
}

export function previewLevelUp(hero: CompleteHero, picks?: Picks): Result<LevelUp> {
  const next = levelUp(hero, picks);
  if (!next.ok) return next;
  const { level, hitDice, warnings } = fullSheetOf(next.value);
  const career = careerOf(next.value);
  const questions = career.questions.filter((asked) => asked.level === level);
  const known = fullSheetOf(hero).warnings.map((warning) => JSON.stringify(warning));
  return ok({
    level,
    choices: questions.map((asked) => withOptions(asked, career)),
    hitDie: at(hitDice.gains, level - 1),
    difference: differenceOf(hero, next.value),
    warnings: warnings.filter((warning) => !known.includes(JSON.stringify(warning))),
  });
}
