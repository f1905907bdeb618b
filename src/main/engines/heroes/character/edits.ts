// Applies one edit to a complete character.
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { CharacterEdit } from '#shared/heroes/character/edits';
import type { Character, FigureId, Picks } from '#shared/heroes/character/model';
import { EXPERIENCE } from '#shared/heroes/srd/levels';
import { ok, refuse, type Result } from '#shared/result';
import { advise } from './advice/advisor';
import { checkBounds, checkLevel } from './bounds';
import { itemOf, spellOf } from './entries';
import { fullSheetOf } from './fold';
import { termOf } from './options';
import { putOwn, removeOwn } from './ownEntries';
import { NO_SUCH_ENTRY, stow, unpack, wear, withCount } from './possessions';
import { findQuestion } from './questions';
import { settle, settleAndPrepare, withCharacter } from './settle';
import { careerOf } from './walk';

export function editCharacter(hero: CompleteHero, edit: CharacterEdit): Result<CompleteHero> {
  const edited = apply(hero, edit);
  const character = edited.ok ? checkBounds(edited.value) : edited;
  return character.ok ? ok({ ...hero, character: character.value }) : character;
}

function apply(hero: CompleteHero, edit: CharacterEdit): Result<Character> {
  const { character } = hero;
  switch (edit.kind) {
    case 'level':
      return setLevel(hero, edit.level);
    case 'pick':
      return pick(hero, edit.level, edit.key, edit.picks);
    case 'fillChoices':
      return ok(settleAndPrepare(hero, hero, advise).character);
    case 'hitPoints':
      return ok(settle(withCharacter(hero, { rolledHitPoints: edit.rolled }), hero).character);
    case 'experience':
      return ok({ ...character, experience: experienceOf(character, edit.points) });
    case 'item':
      return itemOf(character, edit.id)
        ? ok(withCount(character, edit.id, edit.count))
        : NO_SUCH_ENTRY;
    case 'stow':
      return stow(character, edit.id, edit.stowed);
    case 'unpack':
      return unpack(character, edit.id);
    case 'wear':
      return wear(character, edit.place, edit.id);
    case 'coins':
      return ok({ ...character, coins: { ...character.coins, ...edit.coins } });
    case 'prepare':
      if (!spellOf(character, edit.id)) return NO_SUCH_ENTRY;
      return ok({ ...character, prepared: toggled(character.prepared, edit.id, edit.prepared) });
    case 'learn':
      return learn(character, edit.id, edit.learned);
    case 'person':
      return ok({ ...character, person: { ...character.person, ...edit.person } });
    case 'override':
      return ok(override(hero, edit.figure, edit.value));
    case 'ownItem':
    case 'ownSpell':
    case 'ownFeature':
      return putOwn(character, edit);
    case 'removeOwn':
      return removeOwn(character, edit.id);
  }
}

/** `picks` are the player's answers for the highest level. */
export function setLevel(hero: CompleteHero, level: number, picks?: Picks): Result<Character> {
  const allowed = checkLevel(level);
  if (!allowed.ok) return allowed;
  const levels = Array.from({ length: level }, (_, before) => hero.character.levels[before] ?? {});
  if (picks) levels[level - 1] = { picks };
  return ok(settleAndPrepare(withCharacter(hero, { levels }), hero).character);
}

function pick(
  hero: CompleteHero,
  level: number,
  key: string,
  ids: readonly string[],
): Result<Character> {
  const career = careerOf(hero);
  const asked = findQuestion(career, level, key);
  if (!asked || ids.some((id) => !termOf(asked, id, career))) return refuse('heroes.badChoice', {});
  const levels = hero.character.levels.map((one, before) =>
    before === level - 1 ? { picks: { ...one.picks, [key]: ids } } : one,
  );
  // A spell struck out of the spellbook is no longer prepared.
  const dropped = asked.picks.filter((id) => !ids.includes(id));
  const prepared = hero.character.prepared?.filter(
    (id) =>
      !(asked.effect.topic === 'spell' && asked.effect.as === 'spellbook' && dropped.includes(id)),
  );
  return ok(settle(withCharacter(hero, { levels, prepared }), hero).character);
}

/** A table that gives up milestones starts with the points that the level takes. */
function experienceOf({ experience, levels }: Character, points?: number): number | undefined {
  return experience === undefined && points === 0 ? EXPERIENCE[levels.length - 1] : points;
}

function learn(character: Character, id: string, on: boolean): Result<Character> {
  const spell = spellOf(character, id);
  if (!spell) return NO_SUCH_ENTRY;
  const prepared = on ? character.prepared : character.prepared?.filter((other) => other !== id);
  return ok({ ...character, learned: toggled(character.learned, id, on), prepared });
}

function toggled(list: readonly string[] = [], id: string, on: boolean): string[] {
  const others = list.filter((other) => other !== id);
  return on ? [...others, id] : others;
}

/** An override of a figure that has left the sheet goes too, or it would lie there unseen. */
function override(hero: CompleteHero, figure: FigureId, value: number | undefined): Character {
  const { character } = hero;
  const others = fullSheetOf(hero).overridden.filter((id) => id !== figure);
  const overrides = Object.fromEntries(others.map((id) => [id, character.overrides?.[id]]));
  if (value !== undefined) overrides[figure] = value;
  return { ...character, overrides };
}
