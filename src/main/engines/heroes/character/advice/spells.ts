// Picks and prepares spells as a sensible player would.
import type { SpellQuestion } from '#shared/heroes/srd/effects';
import type { SpellId } from '#shared/heroes/srd/spells/index';
import { at } from '#shared/lists';
import { Random } from '../../../random';
import type { Asked, Career } from '../career';
import { spellOf } from '../entries';
import { Ledger } from '../ledger';
import { heldSpells, mostPrepared } from '../spellcasting';
import { objectionToPreparing, spellsOffered, spellsToPrepare } from '../spellOptions';
import { slotsAt } from '../steps';
import {
  BORROWED_SPELLS,
  HANDY_CANTRIPS,
  MASTERED_SPELLS,
  SHARES,
  SPELL_PLANS,
} from './spellPlans';
import { inOrder, type Wishes } from './wishes';

/** The first of them that the rules allow is the one to take. */
export function* spellsAdvised(
  asked: Asked,
  question: SpellQuestion,
  career: Career,
): Generator<string> {
  const wishes = ordered(wishesFor(question, career), career);
  // A spell that a feature will bring some day would be a pick wasted.
  const coming = career
    .grants('spells')
    .flatMap(({ effect }) => Object.values(effect.spells).flat());
  const isNew = (id: string): boolean => !coming.includes(id as SpellId);
  const levels =
    question.spellLevel === undefined
      ? levelsByNeed(career.held('spell'), career)
      : [question.spellLevel];
  for (const level of levels) {
    yield* wishes.filter((id) => levelOf(id, career) === level && isNew(id));
  }
  yield* spellsOffered(asked, question, career).filter(isNew);
}

/** Keeps what is still fit to prepare, up to the limit, and fills the places that are left. */
export function preparedInFull(career: Career): string[] | undefined {
  const { casting } = career;
  if (!casting?.prepares) return undefined;
  const held = heldSpells(career);
  const given = held.filter(({ status }) => status === 'bonus').map(({ term }) => term.id);
  const mastered = held.filter((spell) => spell.mastered).map(({ term }) => term.id);
  const fit = spellsToPrepare(career)
    .filter((spell) => !given.includes(spell.term.id) && !objectionToPreparing(spell, career))
    .map(({ term }) => term.id);
  const isFit = (id: string): boolean => fit.includes(id);

  const most = mostPrepared(new Ledger(career), casting).value;
  const kept = new Set([...(career.hero.character.prepared ?? []), ...mastered].filter(isFit));
  const prepared = [...kept].slice(0, Math.max(most, 0));
  // A wizard casts a ritual straight from the book.
  const isWanted = (id: string): boolean =>
    isFit(id) &&
    !held.some(({ term, inSpellbook, row }) => term.id === id && inSpellbook && row?.ritual);
  const wishes = ordered(SPELL_PLANS[casting.list] ?? [], career).filter(isWanted);

  while (prepared.length < most) {
    const left = wishes.filter((id) => !prepared.includes(id));
    const next =
      levelsByNeed(prepared, career).flatMap((level) =>
        left.filter((id) => levelOf(id, career) === level),
      )[0] ?? fit.find((id) => !prepared.includes(id));
    if (next === undefined) break;
    prepared.push(next);
  }
  return prepared;
}

function wishesFor({ from, ability }: SpellQuestion, { hero }: Career): Wishes<SpellId> {
  const ofClass = SPELL_PLANS[hero.class] ?? [];
  if (ability) return HANDY_CANTRIPS;
  if (from === 'spellbook') return [...MASTERED_SPELLS, ...ofClass];
  return from === 'any' ? BORROWED_SPELLS : ofClass;
}

/** The same at every level, so that a hero's taste lasts. */
function ordered(wishes: Wishes<SpellId>, { hero }: Career): string[] {
  return inOrder(wishes, new Random(hero.character.seed, 'spells'));
}

function levelOf(id: string, { hero }: Career): number | undefined {
  return spellOf(hero.character, id)?.level;
}

/** The levels that the hero has slots for: first the one furthest below its share, or the higher. */
function levelsByNeed(spells: readonly string[], career: Career): number[] {
  const levels = spells.map((id) => levelOf(id, career));
  const filled = (level: number): number =>
    levels.filter((other) => other === level).length / at(SHARES, level);
  return slotsAt(career.casting, career.level)
    .map((_, below) => below + 1)
    .sort((one, other) => filled(one) - filled(other) || other - one);
}
