import type { INVOCATIONS } from '../../../srd/classes/invocations';
import type { WARLOCK } from '../../../srd/classes/warlock';
import type { Entry } from '../entry';
import { spell } from './common.en';

const arcanum = (level: string): Entry => ({
  name: `Mystic Arcanum (level ${level})`,
  summary: `Cast one chosen warlock spell of level ${level} without a slot. Once per long rest.`,
});

// prettier-ignore
export const warlockEn: Record<Exclude<keyof typeof WARLOCK.features, keyof typeof INVOCATIONS>, Entry> = {
  'otherworldly-patron': { name: 'Otherworldly Patron', summary: 'Choose the being that you bargained with. It gives features at levels 1, 6, 10 and 14.' },
  'pact-magic': { name: 'Pact Magic', summary: 'You cast the warlock spells that you know with Charisma, and can use an arcane focus. Your slots are all of one level, and a short or long rest restores them. Each new level lets you swap a spell.' },
  'eldritch-invocations': { name: 'Eldritch Invocations', summary: 'You know two invocations, and one more at levels 5, 7, 9, 12, 15 and 18. Each new level lets you swap one.' },
  'pact-boon': { name: 'Pact Boon', summary: 'Choose your patron’s gift: the chain, the blade or the tome.' },
  'mystic-arcanum-6th-level': arcanum('6'),
  'mystic-arcanum-7th-level': arcanum('7'),
  'mystic-arcanum-8th-level': arcanum('8'),
  'mystic-arcanum-9th-level': arcanum('9'),
  'eldritch-master': { name: 'Eldritch Master', summary: 'Plead with your patron for 1 minute, and every pact slot comes back. Once per long rest.' },
  'dark-ones-blessing': { name: 'Dark One’s Blessing', summary: 'Dropping a foe to 0 hit points gives you your level + Charisma modifier (at least 1) in temporary hit points.' },
  'dark-ones-own-luck': { name: 'Dark One’s Own Luck', summary: 'Add 1d10 to a check or save, after rolling but before the outcome. Once per short or long rest.' },
  'fiendish-resilience': { name: 'Fiendish Resilience', summary: 'After any rest, pick one damage type to resist until you pick another. Magic and silver weapons get through.' },
  'hurl-through-hell': { name: 'Hurl Through Hell', summary: 'On a hit, banish the target to the lower planes until your next turn ends. It comes back with 10d10 psychic damage, unless it is a fiend. Once per long rest.' },
  'pact-of-the-chain': { name: 'Pact of the Chain', summary: `You gain ${spell('find-familiar')}, castable as a ritual. Your familiar may be an imp, pseudodragon, quasit or sprite. Give up one attack of your Attack action, and it attacks with its reaction.` },
  'pact-of-the-blade': { name: 'Pact of the Blade', summary: 'Action: conjure any melee weapon into your hand. It is magical, and you are proficient with it. It vanishes when you wish, or after 1 minute more than 5 feet from you. A 1-hour ritual makes a magic weapon, not sentient or an artefact, the one that you summon.' },
  'pact-of-the-tome': { name: 'Pact of the Tome', summary: 'While you carry your Book of Shadows, you know three more cantrips from any class’s list, as warlock spells. A 1-hour rite replaces a lost book.' },
};
