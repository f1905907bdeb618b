import { raidEn } from './raid/en';
import { helpEn } from './raid/help.en';
import { refusalsEn } from './raid/refusals.en';
import { screenEn, shortcutsEn } from './screen.en';

export const outpostEn = {
  refusals: refusalsEn,
  help: { ...helpEn, shortcuts: shortcutsEn },
  raid: raidEn,
  screen: screenEn,
};
