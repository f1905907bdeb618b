import type { CLERIC } from '../../../srd/classes/cleric';
import type { Entry } from '../entry';

const channelDivinity = (uses: string): Entry => ({
  name: 'Channel Divinity',
  summary: `Powers Turn Undead or your domain’s effect, at your spell save DC. Uses per short or long rest: ${uses}.`,
});

const destroyUndead = (rating: string): Entry => ({
  name: 'Destroy Undead',
  summary: `Turn Undead destroys those that fail their save, up to challenge rating ${rating}.`,
});

const domainSpells: Entry = {
  name: 'Domain Spells',
  summary:
    'Your domain adds two spells at each of levels 1, 3, 5, 7 and 9. They are always prepared, on top of your limit.',
};

// prettier-ignore
export const clericEn: Record<keyof typeof CLERIC.features, Entry> = {
  'spellcasting-cleric': { name: 'Spellcasting', summary: 'After a long rest, regain your slots and prepare cleric spells: your level + Wisdom modifier (at least 1). You cast with Wisdom, and prepared rituals without a slot, in 10 more minutes. A holy symbol is your focus.' },
  'divine-domain': { name: 'Divine Domain', summary: 'Choose a domain of your god. It gives spells, and features at levels 1, 2, 6, 8 and 17.' },
  'channel-divinity-1-rest': channelDivinity('1 (2 at level 6)'),
  'channel-divinity-turn-undead': { name: 'Channel Divinity: Turn Undead', summary: 'Action: undead within 30 feet that see or hear you make a Wisdom save or flee for 1 minute, or until damaged. They take no reactions, and can only Dash, break free or, if cornered, Dodge.' },
  'destroy-undead-cr-1-2-or-below': destroyUndead('1/2 (1 at level 8)'),
  'channel-divinity-2-rest': channelDivinity('2 (3 at level 18)'),
  'destroy-undead-cr-1-or-below': destroyUndead('1 (2 at level 11)'),
  'divine-intervention': { name: 'Divine Intervention', summary: 'Action: ask your god for help and roll 1d100. On your level or less, help comes as the game master sees fit, and you cannot ask for 7 days. Otherwise, try again after a long rest.' },
  'destroy-undead-cr-2-or-below': destroyUndead('2 (3 at level 14)'),
  'destroy-undead-cr-3-or-below': destroyUndead('3 (4 at level 17)'),
  'destroy-undead-cr-4-or-below': destroyUndead('4'),
  'channel-divinity-3-rest': channelDivinity('3'),
  'divine-intervention-improvement': { name: 'Improved Divine Intervention', summary: 'Your god answers Divine Intervention without a roll.' },
  'bonus-proficiency': { name: 'Bonus Proficiency', summary: 'You are proficient with heavy armour.' },
  'disciple-of-life': { name: 'Disciple of Life', summary: 'Your healing spells, cantrips aside, heal each target 2 + the spell’s level more.' },
  'domain-spells-1': domainSpells,
  'channel-divinity-preserve-life': { name: 'Channel Divinity: Preserve Life', summary: 'Action: share out 5 × your level in healing among creatures within 30 feet, raising none above half its maximum. Not for undead or constructs.' },
  'domain-spells-2': domainSpells,
  'domain-spells-3': domainSpells,
  'blessed-healer': { name: 'Blessed Healer', summary: 'When your spell, not a cantrip, heals someone else, you heal 2 + its level too.' },
  'domain-spells-4': domainSpells,
  'divine-strike': { name: 'Divine Strike', summary: 'Once on your turn, a weapon hit deals 1d8 more radiant damage (2d8 at level 14).' },
  'domain-spells-5': domainSpells,
  'supreme-healing': { name: 'Supreme Healing', summary: 'Every healing die of your spells counts as its highest face.' },
};
