// Which spells a character may pick, and which it may prepare.
import type { Objection } from '#shared/heroes/character/choices';
import { MAX_LEVEL } from '#shared/heroes/character/limits';
import type { ClassId } from '#shared/heroes/classes';
import type { SpellQuestion } from '#shared/heroes/srd/effects';
import type { SpellId } from '#shared/heroes/srd/spells/index';
import type { Asked, Career } from './career';
import { everySpell, spellOf, type SpellEntry } from './entries';
import { slotsAt } from './steps';

export function spellsOffered(asked: Asked, question: SpellQuestion, career: Career): string[] {
  const highest = highestFor(asked, career);
  return everySpell(career.hero.character)
    .filter((spell) => isOfKind(question, spell) && isFrom(question.from, spell, career))
    .filter(({ level }) => question.spellLevel !== undefined || level <= highest)
    .map(({ term }) => term.id);
}

export function objectionToSpell(
  asked: Asked,
  question: SpellQuestion,
  id: string,
  career: Career,
): Objection | undefined {
  const spell = spellOf(career.hero.character, id);
  if (!spell || !isOfKind(question, spell) || !isFrom(question.from, spell, career)) {
    return { kind: 'unlisted' };
  }
  if (question.from !== 'spellbook' && isAlwaysReady(id, career)) return { kind: 'held' };
  if (question.spellLevel !== undefined) return undefined;
  return spell.level > highestFor(asked, career) ? levelNeededFor(spell, career) : undefined;
}

/** Every spell of the class's list, or of the spellbook, whatever its level. */
export function spellsToPrepare(career: Career): SpellEntry[] {
  return everySpell(career.hero.character).filter((spell) => isPreparable(spell, career));
}

export function objectionToPreparing(spell: SpellEntry, career: Career): Objection | undefined {
  if (!isPreparable(spell, career)) return { kind: 'unlisted' };
  const highest = slotsAt(career.casting, career.level).length;
  return spell.level > highest ? levelNeededFor(spell, career) : undefined;
}

export function isInSpellbook({ term: { id }, level }: SpellEntry, career: Career): boolean {
  if (career.casting?.prepares?.from !== 'spellbook' || level === 0) return false;
  return career.has('spell', id) || (career.hero.character.learned?.includes(id) ?? false);
}

function isPreparable(spell: SpellEntry, career: Career): boolean {
  const { casting } = career;
  if (!casting?.prepares || spell.level === 0) return false;
  return isFrom(casting.prepares.from === 'list' ? casting.list : 'spellbook', spell, career);
}

/** A pick that can be traded may have been, at any level since. */
function highestFor({ effect, level }: Asked, career: Career): number {
  return slotsAt(career.casting, effect.tradable ? career.level : level).length;
}

function isOfKind(question: SpellQuestion, { level, row, own }: SpellEntry): boolean {
  if (question.ritual && row && !row.ritual) return false;
  if (question.spellLevel === undefined) return level > 0 || !!question.orCantrips;
  return level === question.spellLevel || (!!own && level > 0 && question.spellLevel > 0);
}

/** The player's own spells are on every list. */
function isFrom(from: ClassId | 'any' | 'spellbook', spell: SpellEntry, career: Career): boolean {
  if (from === 'spellbook') return isInSpellbook(spell, career);
  if (from === 'any' || !spell.row || spell.row.classes.includes(from)) return true;
  const id = spell.term.id as SpellId;
  return career.grants('spellList').some(({ effect }) => effect.spells.includes(id));
}

/** Granted outright, so that picking it would add nothing. */
function isAlwaysReady(id: string, career: Career): boolean {
  return career.grants('spells').some(
    ({ effect }) =>
      !effect.use &&
      Object.values(effect.spells)
        .flat()
        .includes(id as SpellId),
  );
}

function levelNeededFor(spell: SpellEntry, { casting }: Career): Objection {
  for (let level = 1; level <= MAX_LEVEL; level++) {
    if (slotsAt(casting, level).length >= spell.level) return { kind: 'level', level };
  }
  return { kind: 'unlisted' };
}
