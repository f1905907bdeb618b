import { conditionsRu, exhaustionRu } from './conditions.ru';
import type { srdEn } from './en';
import { armorRu } from './equipment/armor.ru';
import { gearRu } from './equipment/gear.ru';
import { packsRu } from './equipment/packs.ru';
import { toolsRu } from './equipment/tools.ru';
import { transportRu } from './equipment/transport.ru';
import { weaponPropertiesRu, weaponsRu } from './equipment/weapons.ru';
import { namesRu } from './names.ru';
import { personalityRu } from './personality.ru';

export const srdRu: typeof srdEn = {
  ...namesRu,
  items: { ...weaponsRu, ...armorRu, ...packsRu, ...toolsRu, ...gearRu, ...transportRu },
  weaponProperties: weaponPropertiesRu,
  conditions: conditionsRu,
  exhaustion: exhaustionRu,
  personality: personalityRu,
};
