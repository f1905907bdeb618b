import type { PALADIN } from '../../../srd/classes/paladin';
import type { Entry } from '../entry';
import { commonEn } from './common.en';

// prettier-ignore
export const paladinEn: Record<keyof typeof PALADIN.features, Entry> = {
  'divine-sense': { name: 'Divine Sense', summary: 'Action: until your next turn ends, sense the place and type of celestials, fiends and undead within 60 feet, unless behind total cover, and anything hallowed or defiled. Uses: 1 + Charisma modifier per long rest.' },
  'lay-on-hands': { name: 'Lay on Hands', summary: 'A pool of 5 × your level hit points, refilled by a long rest. Action: touch a creature to heal it from the pool, or cure a disease or poison for 5 points each. Not for undead or constructs.' },
  'paladin-fighting-style': commonEn.fightingStyle,
  'spellcasting-paladin': { name: 'Spellcasting', summary: 'After a long rest, regain your slots and prepare paladin spells: half your level, rounded down, + Charisma modifier (at least 1). You cast with Charisma. A holy symbol is your focus.' },
  'divine-smite': { name: 'Divine Smite', summary: 'On a melee weapon hit, spend a slot for 2d8 more radiant damage, plus 1d8 for each slot level above the first, up to 5d8. Undead and fiends take another 1d8.' },
  'divine-health': { name: 'Divine Health', summary: 'Disease cannot touch you.' },
  'sacred-oath': { name: 'Sacred Oath', summary: 'Swear your oath. It gives spells, and features at levels 3, 7, 15 and 20.' },
  'channel-divinity': { name: 'Channel Divinity', summary: 'Powers one of your oath’s effects, at your spell save DC. Once per short or long rest.' },
  'paladin-extra-attack': commonEn.extraAttack,
  'aura-of-protection': { name: 'Aura of Protection', summary: 'While you are conscious, you and allies within 10 feet (30 at level 18) add your Charisma modifier (at least +1) to every save.' },
  'aura-of-courage': { name: 'Aura of Courage', summary: 'While you are conscious, nothing can frighten you or allies within 10 feet (30 at level 18).' },
  'improved-divine-smite': { name: 'Improved Divine Smite', summary: 'Every melee weapon hit deals 1d8 more radiant damage, on top of any Divine Smite.' },
  'cleansing-touch': { name: 'Cleansing Touch', summary: 'Action: your touch lifts one spell from you or someone willing. Uses: your Charisma modifier (at least 1) per long rest.' },
  'aura-improvements': { name: 'Aura Improvements', summary: 'Your auras now reach 30 feet.' },
  'oath-spells': { name: 'Oath Spells', summary: 'Your oath adds two spells at each of levels 3, 5, 9, 13 and 17. They are always prepared, on top of your limit.' },
  'channel-divinity-sacred-weapon': { name: 'Channel Divinity: Sacred Weapon', summary: 'Action: for 1 minute a weapon you hold is magical, adds your Charisma modifier (at least +1) to hit, and sheds bright light for 20 feet and dim for 20 more. It ends if you part with it or fall unconscious.' },
  'channel-divinity-turn-the-unholy': { name: 'Channel Divinity: Turn the Unholy', summary: 'Action: fiends and undead within 30 feet that see or hear you make a Wisdom save or flee for 1 minute, or until damaged. They take no reactions, and can only Dash, break free or, if cornered, Dodge.' },
  'aura-of-devotion': { name: 'Aura of Devotion', summary: 'While you are conscious, nothing can charm you or allies within 10 feet (30 at level 18).' },
  'purity-of-spirit': { name: 'Purity of Spirit', summary: 'Aberrations, celestials, elementals, fey, fiends and undead attack you with disadvantage, and cannot charm, frighten or possess you.' },
  'holy-nimbus': { name: 'Holy Nimbus', summary: 'Action: for 1 minute you shed bright light for 30 feet and dim for 30 more. Foes that begin a turn in the bright light take 10 radiant damage, and you have advantage on saves against the spells of fiends and undead. Once per long rest.' },
  'fighting-style-defense': commonEn.defense,
  'fighting-style-dueling': commonEn.dueling,
  'fighting-style-great-weapon-fighting': commonEn.greatWeaponFighting,
  'fighting-style-protection': commonEn.protection,
};
