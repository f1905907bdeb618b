import MiniSearch from 'minisearch';
import type { Term } from '#shared/heroes/character/terms';
import { SPELLS } from '#shared/heroes/srd/spells/index';
import { characterTextsOf, type CharacterTexts } from '#shared/heroes/texts/character/index';
import { nameOf, summaryOf } from '#shared/heroes/texts/character/terms';
import { LANGUAGES } from '#shared/language';
import { TEXTS } from '#shared/texts/index';

const TERMS_A_PAUSE = 25;

const plain = (word: string): string => word.toLowerCase().replaceAll('ё', 'е');
const endingsOf = (word: string): string[] => [...word].map((_, start) => word.slice(start));

const index = new MiniSearch({
  fields: ['name', 'endings', 'tags', 'summary'],
  // By its endings, "sword" finds the longsword.
  processTerm: (word, field) => (field === 'endings' ? endingsOf(plain(word)) : plain(word)),
  searchOptions: { prefix: true, combineWith: 'AND' },
});

/** The player's own entries can be renamed, and every hero has an `own-1`. */
const keyOf = (term: Term): string => `${term.kind} ${term.kind === 'own' ? term.name : term.id}`;

/** A spell's school and damage types, which a Russian summary has only in other cases. */
function tagsOf(t: CharacterTexts, term: Term): string {
  if (term.kind !== 'spell') return '';
  const { school, damage = [] } = SPELLS[term.id];
  const types = damage.flatMap(({ type }) => (type === 'weapon' ? [] : type));
  return [t.character.spell.schools[school], ...types.map((id) => t.srd.damageTypes[id])].join(' ');
}

function addInBothLanguages(terms: readonly Term[]): void {
  const both = (text: (t: CharacterTexts) => string | undefined): string =>
    LANGUAGES.map((language) => text(characterTextsOf(TEXTS[language]))).join(' ');
  for (const term of terms) {
    if (index.has(keyOf(term))) continue;
    const name = both((t) => nameOf(t, term));
    index.add({
      id: keyOf(term),
      name,
      endings: name,
      tags: both((t) => tagsOf(t, term)),
      summary: both((t) => summaryOf(t, term)),
    });
  }
}

/** Indexes the terms a few at a time while the window is idle, so that the first letter is quick too. */
export function prepareSearch(terms: readonly Term[]): void {
  if (terms.length === 0) return;
  requestIdleCallback(() => {
    addInBothLanguages(terms.slice(0, TERMS_A_PAUSE));
    prepareSearch(terms.slice(TERMS_A_PAUSE));
  });
}

/** What the query finds: at the start of a name's word, then inside one, then in a summary. Failing that, it forgives a slip. */
export function search<Entry extends { term: Term }>(
  entries: readonly Entry[],
  query: string,
): readonly Entry[] {
  if (query.trim() === '') return entries;
  addInBothLanguages(entries.map(({ term }) => term));
  const keyed = entries.map((entry) => ({ entry, key: keyOf(entry.term) }));
  const find = (fields: string[], fuzzy = 0): Entry[] =>
    index
      .search(query, { fields, fuzzy })
      .flatMap(({ id }) => keyed.filter(({ key }) => key === id).map(({ entry }) => entry));
  const found = new Set(
    [['name'], ['endings'], ['name', 'tags', 'summary']].flatMap((fields) => find(fields)),
  );
  return found.size > 0 ? [...found] : find(['name'], 0.3);
}
