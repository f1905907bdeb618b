import type { RANGER } from '../../../srd/classes/ranger';
import type { Entry } from '../entry';
import { commonEn } from './common.en';

const favoredEnemy: Entry = {
  name: 'Favoured Enemy',
  summary:
    'Choose a type of creature, or two humanoid races, and learn a language of theirs; again at levels 6 and 14. You have advantage on Survival to track them, and on Intelligence checks about them.',
};

const naturalExplorer: Entry = {
  name: 'Natural Explorer',
  summary:
    'Choose a terrain; again at levels 6 and 10. Proficient Intelligence and Wisdom checks about it double your bonus. Travelling there an hour or more, your party ignores difficult terrain and is lost only by magic; you stay alert while busy, sneak at full pace alone, forage double, and read from tracks the number, size and time of passing.',
};

// prettier-ignore
export const rangerEn: Record<keyof typeof RANGER.features, Entry> = {
  'favored-enemy-1-type': favoredEnemy,
  'natural-explorer-1-terrain-type': naturalExplorer,
  'ranger-fighting-style': commonEn.fightingStyle,
  'spellcasting-ranger': { name: 'Spellcasting', summary: 'You cast the ranger spells that you know with Wisdom. A long rest restores slots; each new level lets you swap a spell.' },
  'ranger-archetype': { name: 'Ranger Archetype', summary: 'Choose your archetype. It gives features at levels 3, 7, 11 and 15.' },
  'primeval-awareness': { name: 'Primeval Awareness', summary: 'Action and a slot: for 1 minute per slot level, sense which of aberrations, celestials, dragons, elementals, fey, fiends and undead are within 1 mile (6 in favoured terrain), but not where or how many.' },
  'ranger-extra-attack': commonEn.extraAttack,
  'favored-enemy-2-types': favoredEnemy,
  'natural-explorer-2-terrain-types': naturalExplorer,
  'ranger-lands-stride': commonEn.landsStride,
  'natural-explorer-3-terrain-types': naturalExplorer,
  'hide-in-plain-sight': { name: 'Hide in Plain Sight', summary: 'Spend 1 minute on camouflage of mud or leaves, then press against something at least your size: +10 to Stealth until you move, act or react.' },
  'favored-enemy-3-enemies': favoredEnemy,
  vanish: { name: 'Vanish', summary: 'You can Hide as a bonus action. Only magic can track you, unless you wish it.' },
  'feral-senses': { name: 'Feral Senses', summary: 'Not seeing a target gives your attacks no disadvantage. Unless blinded or deafened, you know where invisible creatures are within 30 feet, if they are not hiding.' },
  'foe-slayer': { name: 'Foe Slayer', summary: 'Once on your turn, add your Wisdom modifier to an attack or damage roll against a favoured enemy. You may decide after rolling.' },
  'hunters-prey': { name: 'Hunter’s Prey', summary: 'Choose Colossus Slayer, Giant Killer or Horde Breaker.' },
  'hunters-prey-colossus-slayer': { name: 'Colossus Slayer', summary: 'Once a turn, a weapon hit on an already wounded creature deals 1d8 more damage.' },
  'hunters-prey-giant-killer': { name: 'Giant Killer', summary: 'Reaction: strike back at a creature of at least Large size that you see attack you from within 5 feet, hit or miss.' },
  'hunters-prey-horde-breaker': { name: 'Horde Breaker', summary: 'Once on your turn, follow a weapon attack with another from that weapon, at a second creature in range and within 5 feet of the first.' },
  'defensive-tactics': { name: 'Defensive Tactics', summary: 'Choose Escape the Horde, Multiattack Defence or Steel Will.' },
  'defensive-tactics-escape-the-horde': { name: 'Escape the Horde', summary: 'Foes have disadvantage on opportunity attacks at you.' },
  'defensive-tactics-multiattack-defense': { name: 'Multiattack Defence', summary: 'Once a creature hits you, you have +4 AC against it until that turn ends.' },
  'defensive-tactics-steel-will': { name: 'Steel Will', summary: 'Advantage on saves against fear.' },
  multiattack: { name: 'Multiattack', summary: 'Choose Volley or Whirlwind Attack.' },
  'multiattack-volley': { name: 'Volley', summary: 'Action: pick a point in sight and in range, and shoot at any creatures within 10 feet of it, with a roll and a piece of ammunition for each.' },
  'multiattack-whirlwind-attack': { name: 'Whirlwind Attack', summary: 'Action: strike in melee at any creatures within 5 feet, rolling for each.' },
  'superior-hunters-defense': { name: 'Superior Hunter’s Defence', summary: 'Choose Evasion, Stand Against the Tide or Uncanny Dodge.' },
  'superior-hunters-defense-evasion': commonEn.evasion,
  'superior-hunters-defense-stand-against-the-tide': { name: 'Stand Against the Tide', summary: 'Reaction, when a foe misses you in melee: it repeats the attack on someone else, whom you pick.' },
  'superior-hunters-defense-uncanny-dodge': commonEn.uncannyDodge,
  'ranger-fighting-style-archery': commonEn.archery,
  'ranger-fighting-style-defense': commonEn.defense,
  'ranger-fighting-style-dueling': commonEn.dueling,
  'ranger-fighting-style-two-weapon-fighting': commonEn.twoWeaponFighting,
};
