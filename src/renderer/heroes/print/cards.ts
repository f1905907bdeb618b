import { h, type VNode } from 'vue';
import type { FullSheet } from '#shared/heroes/character/sheet';
import { nameIn } from '#shared/heroes/hero';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { sortedSpells } from '#shared/heroes/texts/character/outline';
import { textOf } from '#shared/heroes/texts/character/terms';
import { fillColumns, paragraphsOf } from './columns';
import PageFoot from './PageFoot.vue';
import SpellCard, { type Card } from './SpellCard.vue';
import { tryOut } from './trial';

const CARDS_A_PAGE = 9;
/** In characters. A player's longer text goes on to another card. */
const CARD_HOLDS = 760;
const LINE_LENGTH = 45;
/** In points, the best first. */
const SIZES = [9, 8.4, 7.8, 7.2, 6.6, 6, 5.2];

export function cardPages(t: CharacterTexts, sheets: FullSheet[]): VNode[] {
  const cards = sheets.flatMap((sheet) => cardsOf(t, sheet)).map((card) => fitted(t, card));
  return Array.from({ length: Math.ceil(cards.length / CARDS_A_PAGE) }, (_, page) =>
    h('div', { class: 'print-page inked card-page' }, [
      h('div', cards.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE)),
      h(PageFoot, { credit: t.heroes.sheet.credit }),
    ]),
  );
}

function cardsOf(t: CharacterTexts, sheet: FullSheet): Card[] {
  const owner = nameIn(t.language, sheet.name);
  return sortedSpells(t, sheet).flatMap((spell) => {
    const pieces = paragraphsOf(textOf(t, spell)).map((text) => ({
      text,
      height: text.length + LINE_LENGTH,
    }));
    return fillColumns(pieces, [], CARD_HOLDS).map((column) => ({
      spell,
      owner,
      paragraphs: column.map(({ text }) => text),
    }));
  });
}

/** In the largest type that the card has room for. */
function fitted(t: CharacterTexts, card: Card): VNode {
  const inSize = (size?: number): VNode => h(SpellCard, { t, card, size });
  const fits = (size: number): boolean =>
    tryOut(inSize(size), (drawn) =>
      [...drawn.children].every((box) => box.scrollHeight <= box.clientHeight),
    );
  return inSize(SIZES.find(fits) ?? SIZES.at(-1));
}
