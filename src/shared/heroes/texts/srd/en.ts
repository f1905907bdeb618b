// Every name and summary of the rules.
import { conditionsEn, exhaustionEn } from './conditions.en';
import { armorEn } from './equipment/armor.en';
import { gearEn } from './equipment/gear.en';
import { packsEn } from './equipment/packs.en';
import { toolsEn } from './equipment/tools.en';
import { transportEn } from './equipment/transport.en';
import { weaponPropertiesEn, weaponsEn } from './equipment/weapons.en';
import { enemiesEn, subclassesEn, terrainsEn } from './features/choices.en';
import { featuresEn, resourcesEn } from './features/en';
import { namesEn } from './names.en';
import { personalityEn } from './personality.en';
import { spellsEn } from './spells/en';

export const srdEn = {
  ...namesEn,
  features: featuresEn,
  resources: resourcesEn,
  subclasses: subclassesEn,
  enemies: enemiesEn,
  terrains: terrainsEn,
  spells: spellsEn,
  items: { ...weaponsEn, ...armorEn, ...packsEn, ...toolsEn, ...gearEn, ...transportEn },
  weaponProperties: weaponPropertiesEn,
  conditions: conditionsEn,
  exhaustion: exhaustionEn,
  personality: personalityEn,
};
