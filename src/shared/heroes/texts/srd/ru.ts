import { conditionsRu, exhaustionRu } from './conditions.ru';
import type { srdEn } from './en';
import { armorRu } from './equipment/armor.ru';
import { gearRu } from './equipment/gear.ru';
import { packsRu } from './equipment/packs.ru';
import { toolsRu } from './equipment/tools.ru';
import { transportRu } from './equipment/transport.ru';
import { weaponPropertiesRu, weaponsRu } from './equipment/weapons.ru';
import { enemiesRu, subclassesRu, terrainsRu } from './features/choices.ru';
import { featuresRu, resourcesRu } from './features/ru';
import { namesRu } from './names.ru';
import { personalityRu } from './personality.ru';
import { spellsRu } from './spells/ru';

export const srdRu: typeof srdEn = {
  ...namesRu,
  features: featuresRu,
  resources: resourcesRu,
  subclasses: subclassesRu,
  enemies: enemiesRu,
  terrains: terrainsRu,
  spells: spellsRu,
  items: { ...weaponsRu, ...armorRu, ...packsRu, ...toolsRu, ...gearRu, ...transportRu },
  weaponProperties: weaponPropertiesRu,
  conditions: conditionsRu,
  exhaustion: exhaustionRu,
  personality: personalityRu,
};
