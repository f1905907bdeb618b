// The words that the player types for commands and items. Every language is understood, whichever
// the terminal speaks.
import { MAKERS, type ItemId, type ItemKind, type Rules } from '#shared/farm/catalog';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { TEXTS, type Texts } from '#shared/texts/index';
import { nearest, plainName } from '../spelling';
import { IN_MENU_ORDER, wordingOf, type Verb } from './verbs';

/** An item, and one whose name stands for it: a product also answers to the name of its maker. */
type Candidate = [item: ItemId, namedAs: ItemId];

function wordsFor(verb: Verb): string[] {
  return Object.values(TEXTS).map((t) => wordingOf(t, verb).word ?? verb.toLowerCase());
}

export function findVerb(word: string): Verb | undefined {
  return IN_MENU_ORDER.find((verb) => wordsFor(verb).map(plainName).includes(plainName(word)));
}

export function nearestVerb(word: string): string | undefined {
  return nearest(word, IN_MENU_ORDER.flatMap(wordsFor));
}

/** By its id or its name or, failing that, by another form of a name: «5 кур», "strawberries". */
export function findItem(rules: Rules, kind: ItemKind, name: string): ItemId | undefined {
  const candidates = candidatesFor(rules, kind);
  const found =
    candidates.find(([, id]) => namesOf(id).some((own) => singular(own) === singular(name))) ??
    candidates.find(([, id]) => Object.values(TEXTS).some((t) => isFormOf(t, id, name)));
  return found?.[0];
}

export function nearestItem(rules: Rules, kind: ItemKind, name: string): string | undefined {
  const known = candidatesFor(rules, kind).flatMap(([, id]) => namesOf(id));
  return nearest(name, known)?.toLowerCase();
}

function candidatesFor(rules: Rules, kind: ItemKind): Candidate[] {
  const { items } = RULE_SETS[rules];
  const makers = kind === 'good' ? [...items.producer, ...items.workshop] : [];
  return [
    ...items[kind].map((id): Candidate => [id, id]),
    ...makers.map((id): Candidate => [MAKERS[id].product, id]),
  ];
}

function namesOf(id: ItemId): string[] {
  return [id, ...Object.values(TEXTS).map((t) => t.farm.names[id])];
}

function singular(name: string): string {
  return plainName(name).replace(/e?s$|e$/, '');
}

/** Word for word, the same stem with any of the language's endings, or with none. */
function isFormOf({ farm: { names, terminal } }: Texts, id: ItemId, typed: string): boolean {
  const ending = `(?:${terminal.endings.join('|')})?`;
  const stem = (word: string): string => plainName(word).replace(new RegExp(`${ending}$`), '');
  return [names[id], ...(terminal.otherNames[id] ?? [])].some((name) => {
    const words = name.split(/[\s-]/).map((word) => stem(word) + ending);
    return new RegExp(`^${words.join('')}$`).test(plainName(typed));
  });
}
