import type { SpellId } from '../../../srd/spells';
import type { Entry } from '../entry';
import { spellsEn } from '../spells/en';

/** A spell’s name inside a summary, so that it reads as it does in the list of spells. */
export const spell = (id: SpellId): string => spellsEn[id].name;

/** The features that several classes have. */
// prettier-ignore
export const commonEn = {
  extraAttack: { name: 'Extra Attack', summary: 'The Attack action gives you two attacks.' },
  evasion: { name: 'Evasion', summary: 'When a Dexterity save would halve the damage, you take none on a success and half on a failure.' },
  uncannyDodge: { name: 'Uncanny Dodge', summary: 'Reaction, when an attacker you can see hits you: take half the damage.' },
  landsStride: { name: 'Land’s Stride', summary: 'Nonmagical difficult terrain does not slow you, and ordinary plants neither slow nor hurt you. Advantage on saves against magical plants that hinder movement.' },
  fightingStyle: { name: 'Fighting Style', summary: 'Choose a way of fighting to specialise in. No style can be taken twice.' },
  archery: { name: 'Archery', summary: '+2 to hit with ranged weapons.' },
  defense: { name: 'Defence', summary: '+1 AC while in armour.' },
  dueling: { name: 'Duelling', summary: '+2 damage with a melee weapon held in one hand, if you hold no other weapon.' },
  greatWeaponFighting: { name: 'Great Weapon Fighting', summary: 'With a two-handed or versatile melee weapon in both hands, you may reroll each 1 or 2 on the damage dice, once.' },
  protection: { name: 'Protection', summary: 'Reaction, with a shield: an attack on someone else within 5 feet of you has disadvantage, if you can see the attacker.' },
  twoWeaponFighting: { name: 'Two-Weapon Fighting', summary: 'Your off-hand attack adds your ability modifier to its damage.' },
} satisfies Record<string, Entry>;
