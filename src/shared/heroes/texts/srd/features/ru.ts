import type { FeatureId } from '../../../srd/features';
import type { Entry } from '../entry';
import { backgroundsRu } from './backgrounds.ru';
import { barbarianRu } from './barbarian.ru';
import { bardRu } from './bard.ru';
import { clericRu } from './cleric.ru';
import { druidRu } from './druid.ru';
import { fighterRu } from './fighter.ru';
import { improvementsRu } from './improvements.ru';
import { invocationsRu } from './invocations.ru';
import { monkRu } from './monk.ru';
import { paladinRu } from './paladin.ru';
import { rangerRu } from './ranger.ru';
import { rogueRu } from './rogue.ru';
import { sorcererRu } from './sorcerer.ru';
import { traitsRu } from './traits.ru';
import { warlockRu } from './warlock.ru';
import { wizardRu } from './wizard.ru';

export const featuresRu: Record<FeatureId, Entry> = {
  ...barbarianRu,
  ...bardRu,
  ...clericRu,
  ...druidRu,
  ...fighterRu,
  ...monkRu,
  ...paladinRu,
  ...rangerRu,
  ...rogueRu,
  ...sorcererRu,
  ...invocationsRu,
  ...warlockRu,
  ...wizardRu,
  ...traitsRu,
  ...improvementsRu,
  ...backgroundsRu,
};

export const resourcesRu: Partial<Record<FeatureId, string>> = {
  ki: 'Очки ци',
  'font-of-magic': 'Единицы чародейства',
  'lay-on-hands': 'Запас исцеления',
};
