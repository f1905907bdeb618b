// The page behind a PDF. The main process calls `drawSheets`, then prints.
import { h, render } from 'vue';
import { nameIn } from '#shared/heroes/hero';
import type { PrintJob } from '#shared/heroes/views';
import { loadTexts, TEXTS } from '#shared/texts/index';
import '../../styles/index.css';
import CharacterSheet from '../sheet/CharacterSheet.vue';
import './pages.css';

async function drawSheets({ language, paper, sheets }: PrintJob): Promise<void> {
  await loadTexts('heroes');
  const t = TEXTS[language];
  const only = sheets.length === 1 ? sheets[0] : undefined;
  document.title = only ? nameIn(language, only.name) : t.common.games.heroes;
  document.documentElement.lang = language;
  const pages = sheets.map((sheet) =>
    h('div', { class: ['print-page', paper] }, h(CharacterSheet, { sheet, t })),
  );
  render(h('main', pages), document.body);
  // Fonts start to load only once a layout has found which letters are needed.
  document.body.getBoundingClientRect();
  await document.fonts.ready;
}

Object.assign(window, { drawSheets });
