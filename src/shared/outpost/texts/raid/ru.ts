import type { raidEn } from './en';
import { effectsRu } from './effects.ru';
import { logRu } from './log.ru';
import { namesRu } from './names.ru';
import { setRaidsRu } from './setRaids.ru';
import { terminalRu } from './terminal.ru';

export const raidRu: typeof raidEn = {
  names: namesRu,
  effects: effectsRu,
  log: logRu,
  setRaids: setRaidsRu,
  terminal: terminalRu,
};
