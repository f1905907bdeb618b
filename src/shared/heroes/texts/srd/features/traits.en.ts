import type { TRAITS } from '../../../srd/traits';
import type { Entry } from '../entry';
import { spell } from './common.en';

const ancestry = (dragon: string, element: string, area: string, save: string): Entry => ({
  name: `${dragon} Dragon Ancestry`,
  summary: `You resist ${element}, and breathe it in ${area}, with a ${save} save.`,
});

// prettier-ignore
export const traitsEn: Record<keyof typeof TRAITS, Entry> = {
  darkvision: { name: 'Darkvision', summary: 'Within 60 feet, dim light is bright to you and darkness is dim, though without colour.' },
  'dwarven-resilience': { name: 'Dwarven Resilience', summary: 'You resist poison damage, and have advantage on saves against poison.' },
  'dwarven-combat-training': { name: 'Dwarven Combat Training', summary: 'You are proficient with handaxes, battleaxes, light hammers and warhammers.' },
  'tool-proficiency': { name: 'Tool Proficiency', summary: 'You are proficient with the tools of a smith, a brewer or a mason.' },
  stonecunning: { name: 'Stonecunning', summary: 'History checks about who worked a stone, and when, get twice your proficiency bonus, proficient or not.' },
  'dwarven-toughness': { name: 'Dwarven Toughness', summary: '+1 hit point for each level.' },
  'keen-senses': { name: 'Keen Senses', summary: 'You are proficient in Perception.' },
  'fey-ancestry': { name: 'Fey Ancestry', summary: 'Advantage on saves against charm. Magical sleep does not work on you.' },
  trance: { name: 'Trance', summary: 'You do not sleep: 4 hours of half-waking meditation rest you as 8 of sleep would.' },
  'elf-weapon-training': { name: 'Elf Weapon Training', summary: 'You are proficient with shortswords, longswords, shortbows and longbows.' },
  'high-elf-cantrip': { name: 'High Elf Cantrip', summary: 'You know one wizard cantrip, and cast it with Intelligence.' },
  'extra-language': { name: 'Extra Language', summary: 'You know one more language, any you like.' },
  lucky: { name: 'Lucky', summary: 'Reroll a 1 on the d20 of an attack, check or save, and keep the new roll.' },
  brave: { name: 'Brave', summary: 'Advantage on saves against fear.' },
  'halfling-nimbleness': { name: 'Halfling Nimbleness', summary: 'You can slip through the space of anyone bigger than you.' },
  'naturally-stealthy': { name: 'Naturally Stealthy', summary: 'A creature bigger than you is cover enough to hide behind.' },
  'draconic-ancestry': { name: 'Draconic Ancestry', summary: 'Choose a kind of dragon. It decides your breath and your resistance.' },
  'draconic-ancestry-black': ancestry('Black', 'acid', 'a line of 5 by 30 feet', 'Dexterity'),
  'draconic-ancestry-blue': ancestry('Blue', 'lightning', 'a line of 5 by 30 feet', 'Dexterity'),
  'draconic-ancestry-brass': ancestry('Brass', 'fire', 'a line of 5 by 30 feet', 'Dexterity'),
  'draconic-ancestry-bronze': ancestry('Bronze', 'lightning', 'a line of 5 by 30 feet', 'Dexterity'),
  'draconic-ancestry-copper': ancestry('Copper', 'acid', 'a line of 5 by 30 feet', 'Dexterity'),
  'draconic-ancestry-gold': ancestry('Gold', 'fire', 'a 15-foot cone', 'Dexterity'),
  'draconic-ancestry-green': ancestry('Green', 'poison', 'a 15-foot cone', 'Constitution'),
  'draconic-ancestry-red': ancestry('Red', 'fire', 'a 15-foot cone', 'Dexterity'),
  'draconic-ancestry-silver': ancestry('Silver', 'cold', 'a 15-foot cone', 'Constitution'),
  'draconic-ancestry-white': ancestry('White', 'cold', 'a 15-foot cone', 'Constitution'),
  'breath-weapon': { name: 'Breath Weapon', summary: 'Action: everyone in your ancestry’s line or cone saves (DC 8 + proficiency + Constitution modifier) against 2d6 damage, for half on a success (3d6 at level 6, 4d6 at 11, 5d6 at 16). Once per short or long rest.' },
  'damage-resistance': { name: 'Damage Resistance', summary: 'You take half damage from your ancestry’s element.' },
  'gnome-cunning': { name: 'Gnome Cunning', summary: 'Against magic, your Intelligence, Wisdom and Charisma saves have advantage.' },
  'artificers-lore': { name: 'Artificer’s Lore', summary: 'History checks about magic items, alchemy and machines get twice your proficiency bonus.' },
  tinker: { name: 'Tinker', summary: 'You are proficient with tinker’s tools. In 1 hour, for 10 gp, build a clockwork toy, lighter or music box (AC 5, 1 hit point). It runs for 24 hours, and an hour’s care renews it. Up to three at once.' },
  'skill-versatility': { name: 'Skill Versatility', summary: 'You are proficient in two more skills, any you like.' },
  menacing: { name: 'Menacing', summary: 'You are proficient in Intimidation.' },
  'relentless-endurance': { name: 'Relentless Endurance', summary: 'When you drop to 0 hit points and are not killed, stay at 1. Once per long rest.' },
  'savage-attacks': { name: 'Savage Attacks', summary: 'A critical hit with a melee weapon rolls 1 more of its dice.' },
  'hellish-resistance': { name: 'Hellish Resistance', summary: 'You take half damage from fire.' },
  'infernal-legacy': { name: 'Infernal Legacy', summary: `You know ${spell('thaumaturgy')}. From level 3 you can cast ${spell('hellish-rebuke')} as a level 2 spell, and from level 5 ${spell('darkness')}, each once per long rest with no slot. All use Charisma.` },
};
