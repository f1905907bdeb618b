import { raidEn } from './raid/en';
import { helpEn } from './raid/help.en';
import { refusalsEn } from './raid/refusals.en';
import { screenEn, shortcutsEn } from './screen.en';
import { yearEn } from './year/en';
import { yearRulesEn } from './year/help.en';
import { yearRefusalsEn } from './year/refusals.en';
import { yearScreenEn, yearShortcutsEn } from './yearScreen.en';

export const outpostEn = {
  refusals: { ...refusalsEn, ...yearRefusalsEn },
  help: {
    shortcuts: [...yearShortcutsEn, ...shortcutsEn],
    rules: [...yearRulesEn, ...helpEn.rules],
  },
  raid: raidEn,
  screen: screenEn,
  year: yearEn,
  yearScreen: yearScreenEn,
};
