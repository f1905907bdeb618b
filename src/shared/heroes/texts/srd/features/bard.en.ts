import type { BARD } from '../../../srd/classes/bard';
import type { Entry } from '../entry';

const inspiration = (die: string, rest: string): Entry => ({
  name: 'Bardic Inspiration',
  summary: `Bonus action: give ${die} to another creature within 60 feet that hears you. Within 10 minutes it may add the die to one check, attack or save, after rolling but before the outcome; it holds one die at a time. Uses: your Charisma modifier (at least 1) per ${rest} rest.`,
});

const songOfRest = (dice: string): Entry => ({
  name: 'Song of Rest',
  summary: `You and each ally who hears you, on spending hit dice in a short rest, heal a further ${dice}.`,
});

const expertise: Entry = {
  name: 'Expertise',
  summary: 'Double your proficiency bonus in two skills you know, and in two more at level 10.',
};

const magicalSecrets: Entry = {
  name: 'Magical Secrets',
  summary:
    'At each of levels 10, 14 and 18, two of your new spells may come from any class’s list. They are bard spells for you, within your number known.',
};

// prettier-ignore
export const bardEn: Record<keyof typeof BARD.features, Entry> = {
  'spellcasting-bard': { name: 'Spellcasting', summary: 'You cast the bard spells that you know with Charisma, and those marked as rituals without a slot, in 10 more minutes. An instrument is your focus. A long rest restores slots; each new level lets you swap a spell.' },
  'bardic-inspiration-d6': inspiration('1d6 (1d8 at level 5)', 'long'),
  'jack-of-all-trades': { name: 'Jack of All Trades', summary: 'Checks in which you are not proficient, initiative included, get half your proficiency bonus, rounded down.' },
  'song-of-rest-d6': songOfRest('1d6 (1d8 at level 9)'),
  'bard-college': { name: 'Bard College', summary: 'Choose your college. It gives features at levels 3, 6 and 14.' },
  'bard-expertise-1': expertise,
  'bardic-inspiration-d8': inspiration('1d8 (1d10 at level 10)', 'short or long'),
  'font-of-inspiration': { name: 'Font of Inspiration', summary: 'A short rest restores Bardic Inspiration too.' },
  countercharm: { name: 'Countercharm', summary: 'Action: until your next turn ends, you and allies within 30 feet who hear you have advantage on saves against fear and charm. It stops if you are silenced or incapacitated.' },
  'song-of-rest-d8': songOfRest('1d8 (1d10 at level 13)'),
  'bardic-inspiration-d10': inspiration('1d10 (1d12 at level 15)', 'short or long'),
  'bard-expertise-2': expertise,
  'magical-secrets-1': magicalSecrets,
  'song-of-rest-d10': songOfRest('1d10 (1d12 at level 17)'),
  'magical-secrets-2': magicalSecrets,
  'bardic-inspiration-d12': inspiration('1d12', 'short or long'),
  'song-of-rest-d12': songOfRest('1d12'),
  'magical-secrets-3': magicalSecrets,
  'superior-inspiration': { name: 'Superior Inspiration', summary: 'If you roll initiative with no Bardic Inspiration, one use comes back.' },
  'bonus-proficiencies': { name: 'Bonus Proficiencies', summary: 'You are proficient in three more skills, any you like.' },
  'cutting-words': { name: 'Cutting Words', summary: 'Reaction: spend a Bardic Inspiration die and subtract it from the attack, check or damage roll of a creature you see within 60 feet, before the outcome. It must hear you, and not be immune to charm.' },
  'additional-magical-secrets': { name: 'Additional Magical Secrets', summary: 'Learn two spells from any class’s list, cantrips or of levels you can cast. They are bard spells for you, on top of your number known.' },
  'peerless-skill': { name: 'Peerless Skill', summary: 'Spend a Bardic Inspiration die to add it to your own check, after rolling but before the outcome.' },
};
