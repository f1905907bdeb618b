import type { ChoiceOption } from '#shared/heroes/character/choices';
import type { Term } from '#shared/heroes/character/terms';
import { ITEMS } from '#shared/heroes/srd/equipment/index';
import { SPELLS } from '#shared/heroes/srd/spells/index';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { priceText } from '#shared/heroes/texts/character/measures';
import { countedName } from '#shared/heroes/texts/character/sheet';
import { nameOf, summaryOf } from '#shared/heroes/texts/character/terms';

/** A row of the browser. */
export interface Entry extends ChoiceOption {
  /** How many times it is picked, or how many are held. */
  count: number;
  /** Why it stays as it is, whatever is clicked. */
  fixed?: string;
  /** In place of the usual words at the end of its row. */
  aside?: string;
}

export function entryName(t: CharacterTexts, { term, items }: ChoiceOption): string {
  return items ? items.map((item) => countedName(t, item)).join(', ') : nameOf(t, term);
}

/** The few words at the end of a row. */
export function entryAside(t: CharacterTexts, { term, items, aside }: Entry): string {
  if (aside) return aside;
  if (term.kind === 'spell') return t.editor.browser.spellLevel(SPELLS[term.id].level);
  const cost = term.kind === 'item' && !items && ITEMS[term.id].cost;
  return cost ? priceText(t, cost) : '';
}

/** What there is to read of an entry. A skill or a language has only its name. */
export function entrySummary(t: CharacterTexts, { term }: ChoiceOption): string | undefined {
  return term.kind === 'ability' ? t.editor.abilityUses[term.id] : summaryOf(t, term);
}

export function haveDetails(t: CharacterTexts, options: readonly ChoiceOption[]): boolean {
  return options.some((option) => entrySummary(t, option));
}

/** Of a dialog round the browser, in rem. */
export function widthFor(t: CharacterTexts, options: readonly ChoiceOption[]): number {
  return haveDetails(t, options) ? 56 : 32;
}

const levelOf = (term: Term): number => (term.kind === 'spell' ? SPELLS[term.id].level : 0);

/** What the rules allow comes first, spells go by level, and the rest by the alphabet. */
export function sortEntries(
  t: CharacterTexts,
  entries: readonly Entry[],
  highestFirst: boolean,
): Entry[] {
  const { compare } = new Intl.Collator(t.language);
  return entries.toSorted(
    (a, b) =>
      Number(!!a.objection) - Number(!!b.objection) ||
      (levelOf(a.term) - levelOf(b.term)) * (highestFirst ? -1 : 1) ||
      compare(nameOf(t, a.term), nameOf(t, b.term)),
  );
}
