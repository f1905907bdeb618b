import type { FeatureId } from '../../../srd/features';
import type { Entry } from '../entry';
import { backgroundsEn } from './backgrounds.en';
import { barbarianEn } from './barbarian.en';
import { bardEn } from './bard.en';
import { clericEn } from './cleric.en';
import { druidEn } from './druid.en';
import { fighterEn } from './fighter.en';
import { improvementsEn } from './improvements.en';
import { invocationsEn } from './invocations.en';
import { monkEn } from './monk.en';
import { paladinEn } from './paladin.en';
import { rangerEn } from './ranger.en';
import { rogueEn } from './rogue.en';
import { sorcererEn } from './sorcerer.en';
import { traitsEn } from './traits.en';
import { warlockEn } from './warlock.en';
import { wizardEn } from './wizard.en';

export const featuresEn: Record<FeatureId, Entry> = {
  ...barbarianEn,
  ...bardEn,
  ...clericEn,
  ...druidEn,
  ...fighterEn,
  ...monkEn,
  ...paladinEn,
  ...rangerEn,
  ...rogueEn,
  ...sorcererEn,
  ...invocationsEn,
  ...warlockEn,
  ...wizardEn,
  ...traitsEn,
  ...improvementsEn,
  ...backgroundsEn,
};

/** The resources that are pools of points. Any other is counted under its feature’s name. */
export const resourcesEn: Partial<Record<FeatureId, string>> = {
  ki: 'Ki points',
  'font-of-magic': 'Sorcery points',
  'lay-on-hands': 'Healing pool',
};
