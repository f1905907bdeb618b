import { h, render, type VNode } from 'vue';
import { nameIn } from '#shared/heroes/hero';
import type { PrintedHero, PrintJob } from '#shared/heroes/printing';
import { loadCharacterTexts, type CharacterTexts } from '#shared/heroes/texts/character/index';
import { loadTexts } from '#shared/texts/index';
import '../../styles/index.css';
import CharacterSheet from '../sheet/CharacterSheet.vue';
import { cardPages } from './cards';
import { characterFlow } from './characterFlow';
import { flowPages } from './flow';
import { partyFlow } from './partyFlow';
import './pages.css';

export async function drawPages(job: PrintJob): Promise<void> {
  const { language, paper, heroes } = job;
  await loadTexts('heroes');
  const t = await loadCharacterTexts(language);
  const only = heroes.length === 1 ? heroes[0] : undefined;
  document.title = only ? nameIn(language, only.sheet.name) : t.common.games.heroes;
  document.documentElement.lang = language;
  document.body.className = `printout ${paper}`;
  // Text is measured to be shared out among the pages, so no font may arrive later.
  await Promise.all([...document.fonts].map((face) => face.load()));
  const pages = pagesOf(t, job);
  // Under one component, the figures get different ids for their clipping paths.
  render(
    h(() => h('main', pages)),
    document.body,
  );
}

function pagesOf(t: CharacterTexts, { printout, heroes }: PrintJob): VNode[] {
  switch (printout) {
    case 'sheets':
      return heroes.flatMap((hero) => sheetPages(t, hero));
    case 'cards':
      return cardPages(
        t,
        heroes.flatMap(({ full }) => full ?? []),
      );
    case 'party':
      return flowPages(t, partyFlow(t, heroes));
  }
}

function sheetPages(t: CharacterTexts, { sheet, full }: PrintedHero): VNode[] {
  if (full) return flowPages(t, characterFlow(t, full));
  return [h('div', { class: 'print-page' }, h(CharacterSheet, { sheet, t }))];
}
