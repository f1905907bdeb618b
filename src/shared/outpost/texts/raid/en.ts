import { effectsEn } from './effects.en';
import { logEn } from './log.en';
import { namesEn } from './names.en';
import { setRaidsEn } from './setRaids.en';
import { terminalEn } from './terminal.en';

export const raidEn = {
  names: namesEn,
  effects: effectsEn,
  log: logEn,
  setRaids: setRaidsEn,
  terminal: terminalEn,
};
