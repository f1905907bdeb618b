import type { ROGUE } from '../../../srd/classes/rogue';
import type { Entry } from '../entry';
import { commonEn } from './common.en';

const expertise: Entry = {
  name: 'Expertise',
  summary:
    'Double your proficiency bonus in two skills you know, and in two more at level 6. Thieves’ tools may take a skill’s place.',
};

// prettier-ignore
export const rogueEn: Record<keyof typeof ROGUE.features, Entry> = {
  'rogue-expertise-1': expertise,
  'sneak-attack': { name: 'Sneak Attack', summary: 'Once a turn, a hit with a finesse or ranged weapon deals 1d6 more damage for every two levels, rounded up (10d6 at level 19). You need advantage, or else no disadvantage and an able enemy of the target within 5 feet of it.' },
  'thieves-cant': { name: 'Thieves’ Cant', summary: 'You can bury a message for other initiates in small talk, at a quarter of the pace, and read the marks that thieves leave for danger, loot and shelter.' },
  'cunning-action': { name: 'Cunning Action', summary: 'Bonus action: Dash, Disengage or Hide.' },
  'roguish-archetype': { name: 'Roguish Archetype', summary: 'Choose your archetype. It gives features at levels 3, 9, 13 and 17.' },
  'uncanny-dodge': commonEn.uncannyDodge,
  'rogue-expertise-2': expertise,
  'rogue-evasion': commonEn.evasion,
  'reliable-talent': { name: 'Reliable Talent', summary: 'On a check in which you are proficient, the d20 counts as at least 10.' },
  blindsense: { name: 'Blindsense', summary: 'While you can hear, you know where hidden and invisible creatures are within 10 feet.' },
  'slippery-mind': { name: 'Slippery Mind', summary: 'You are proficient in Wisdom saves.' },
  elusive: { name: 'Elusive', summary: 'Attacks on you never have advantage, unless you are incapacitated.' },
  'stroke-of-luck': { name: 'Stroke of Luck', summary: 'Make a missed attack hit, or make the d20 of a failed check a 20. Once per short or long rest.' },
  'fast-hands': { name: 'Fast Hands', summary: 'Cunning Action can also be a Sleight of Hand check, using an object, or working a lock or trap with thieves’ tools.' },
  'second-story-work': { name: 'Second-Storey Work', summary: 'You climb at full speed. A running jump gains your Dexterity modifier in feet.' },
  'supreme-sneak': { name: 'Supreme Sneak', summary: 'Advantage on Stealth in a turn when you move at half speed or less.' },
  'use-magic-device': { name: 'Use Magic Device', summary: 'Any magic item works for you, whatever class, race or level it asks for.' },
  'thiefs-reflexes': { name: 'Thief’s Reflexes', summary: 'Unless surprised, you get a second turn in a fight’s first round, at your initiative − 10.' },
};
