import { raidEn } from './raid/en';
import { helpEn } from './raid/help.en';
import { refusalsEn } from './raid/refusals.en';

export const outpostEn = { refusals: refusalsEn, help: helpEn, raid: raidEn };
