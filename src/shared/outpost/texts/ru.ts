import type { outpostEn } from './en';
import { helpRu } from './raid/help.ru';
import { refusalsRu } from './raid/refusals.ru';
import { raidRu } from './raid/ru';
import { screenRu, shortcutsRu } from './screen.ru';
import { yearRu } from './year/ru';
import { yearRulesRu } from './year/help.ru';
import { yearRefusalsRu } from './year/refusals.ru';
import { yearScreenRu, yearShortcutsRu } from './yearScreen.ru';

export const outpostRu: typeof outpostEn = {
  refusals: { ...refusalsRu, ...yearRefusalsRu },
  help: {
    shortcuts: [...yearShortcutsRu, ...shortcutsRu],
    rules: [...yearRulesRu, ...helpRu.rules],
  },
  raid: raidRu,
  screen: screenRu,
  year: yearRu,
  yearScreen: yearScreenRu,
};
