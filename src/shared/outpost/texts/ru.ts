import type { outpostEn } from './en';
import { helpRu } from './raid/help.ru';
import { refusalsRu } from './raid/refusals.ru';
import { raidRu } from './raid/ru';
import { screenRu, shortcutsRu } from './screen.ru';

export const outpostRu: typeof outpostEn = {
  refusals: refusalsRu,
  help: { ...helpRu, shortcuts: shortcutsRu },
  raid: raidRu,
  screen: screenRu,
};
