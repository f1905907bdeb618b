import type { ArmorId } from '../../../srd/equipment';
import type { Entry } from '../entry';

// prettier-ignore
export const armorEn: Record<ArmorId, Entry> = {
  'padded-armor': { name: 'Padded armour', summary: 'Light armour: AC 11 + Dexterity modifier. Disadvantage on Stealth.' },
  'leather-armor': { name: 'Leather armour', summary: 'Light armour: AC 11 + Dexterity modifier.' },
  'studded-leather-armor': { name: 'Studded leather', summary: 'Light armour: AC 12 + Dexterity modifier.' },
  'hide-armor': { name: 'Hide armour', summary: 'Medium armour: AC 12 + Dexterity modifier (at most +2).' },
  'chain-shirt': { name: 'Chain shirt', summary: 'Medium armour: AC 13 + Dexterity modifier (at most +2).' },
  'scale-mail': { name: 'Scale mail', summary: 'Medium armour: AC 14 + Dexterity modifier (at most +2). Disadvantage on Stealth.' },
  breastplate: { name: 'Breastplate', summary: 'Medium armour: AC 14 + Dexterity modifier (at most +2).' },
  'half-plate-armor': { name: 'Half plate', summary: 'Medium armour: AC 15 + Dexterity modifier (at most +2). Disadvantage on Stealth.' },
  'ring-mail': { name: 'Ring mail', summary: 'Heavy armour: AC 14. Disadvantage on Stealth.' },
  'chain-mail': { name: 'Chain mail', summary: 'Heavy armour: AC 16. Disadvantage on Stealth. With Strength below 13, speed drops by 10 feet, except a dwarf’s.' },
  'splint-armor': { name: 'Splint armour', summary: 'Heavy armour: AC 17. Disadvantage on Stealth. With Strength below 15, speed drops by 10 feet, except a dwarf’s.' },
  'plate-armor': { name: 'Plate armour', summary: 'Heavy armour: AC 18. Disadvantage on Stealth. With Strength below 15, speed drops by 10 feet, except a dwarf’s.' },
  shield: { name: 'Shield', summary: '+2 AC. Takes one hand, and an action to put on or take off.' },
};
