// Every name and summary of the rules.
import { conditionsEn, exhaustionEn } from './conditions.en';
import { armorEn } from './equipment/armor.en';
import { gearEn } from './equipment/gear.en';
import { packsEn } from './equipment/packs.en';
import { toolsEn } from './equipment/tools.en';
import { transportEn } from './equipment/transport.en';
import { weaponPropertiesEn, weaponsEn } from './equipment/weapons.en';
import { namesEn } from './names.en';
import { personalityEn } from './personality.en';

export const srdEn = {
  ...namesEn,
  items: { ...weaponsEn, ...armorEn, ...packsEn, ...toolsEn, ...gearEn, ...transportEn },
  weaponProperties: weaponPropertiesEn,
  conditions: conditionsEn,
  exhaustion: exhaustionEn,
  personality: personalityEn,
};
