import type { SORCERER } from '../../../srd/classes/sorcerer';
import type { Entry } from '../entry';

const metamagic: Entry = {
  name: 'Metamagic',
  summary:
    'Choose two ways to bend spells, and one more at levels 10 and 17. A spell takes only one, unless the option says otherwise.',
};

const ancestor = (dragon: string, element: string): Entry => ({
  name: `${dragon} Dragon Ancestor`,
  summary: `Your element is ${element}.`,
});

// prettier-ignore
export const sorcererEn: Record<keyof typeof SORCERER.features, Entry> = {
  'spellcasting-sorcerer': { name: 'Spellcasting', summary: 'You cast the sorcerer spells that you know with Charisma, and can use an arcane focus. A long rest restores slots; each new level lets you swap a spell.' },
  'sorcerous-origin': { name: 'Sorcerous Origin', summary: 'Choose where your magic comes from. It gives features at levels 1, 6, 14 and 18.' },
  'font-of-magic': { name: 'Font of Magic', summary: 'You have as many sorcery points as levels, and can never hold more. A long rest restores them.' },
  'flexible-casting-creating-spell-slots': { name: 'Flexible Casting: Creating Slots', summary: 'Bonus action: buy a slot of level 1, 2, 3, 4 or 5 for 2, 3, 5, 6 or 7 sorcery points. It lasts until a long rest.' },
  'flexible-casting-converting-spell-slot': { name: 'Flexible Casting: Converting Slots', summary: 'Bonus action: trade a slot for its level in sorcery points.' },
  'metamagic-1': metamagic,
  'metamagic-2': metamagic,
  'metamagic-3': metamagic,
  'sorcerous-restoration': { name: 'Sorcerous Restoration', summary: 'A short rest restores 4 sorcery points.' },
  'dragon-ancestor': { name: 'Dragon Ancestor', summary: 'Choose a kind of dragon, which sets your element. You know Draconic, and proficient Charisma checks with dragons double your bonus.' },
  'draconic-resilience': { name: 'Draconic Resilience', summary: '+1 hit point for each level. Without armour, your scales give AC 13 + Dexterity modifier.' },
  'elemental-affinity': { name: 'Elemental Affinity', summary: 'A spell of your ancestor’s element adds your Charisma modifier to one damage roll. As you cast it, 1 sorcery point gives you resistance to that element for 1 hour.' },
  'dragon-wings': { name: 'Dragon Wings', summary: 'Bonus action: grow or dismiss wings, and fly at your speed. Armour must be made to fit them, and clothes may tear.' },
  'draconic-presence': { name: 'Draconic Presence', summary: 'Action, 5 sorcery points: a 60-foot aura of awe or dread, with concentration for up to 1 minute. Foes that begin a turn in it make a Wisdom save, or are charmed or frightened (your choice) while it lasts. A success protects for 24 hours.' },
  'metamagic-careful-spell': { name: 'Careful Spell', summary: '1 sorcery point: creatures you pick, up to your Charisma modifier (at least 1), pass their save against the spell.' },
  'metamagic-distant-spell': { name: 'Distant Spell', summary: '1 sorcery point: double a spell’s range, or cast a touch spell at 30 feet.' },
  'metamagic-empowered-spell': { name: 'Empowered Spell', summary: '1 sorcery point: reroll damage dice, up to your Charisma modifier (at least 1), and keep the new rolls. Combines with other Metamagic.' },
  'metamagic-extended-spell': { name: 'Extended Spell', summary: '1 sorcery point: a spell that lasts a minute or more lasts twice as long, up to 24 hours.' },
  'metamagic-heightened-spell': { name: 'Heightened Spell', summary: '3 sorcery points: one target’s first save against the spell has disadvantage.' },
  'metamagic-quickened-spell': { name: 'Quickened Spell', summary: '2 sorcery points: cast a one-action spell as a bonus action. Any other spell that turn must be a one-action cantrip.' },
  'metamagic-subtle-spell': { name: 'Subtle Spell', summary: '1 sorcery point: cast with no words or gestures.' },
  'metamagic-twinned-spell': { name: 'Twinned Spell', summary: 'Its level in sorcery points (1 for a cantrip): a spell that can target just one creature, and whose range is not self, takes a second target in range.' },
  'dragon-ancestor-black---acid-damage': ancestor('Black', 'acid'),
  'dragon-ancestor-blue---lightning-damage': ancestor('Blue', 'lightning'),
  'dragon-ancestor-brass---fire-damage': ancestor('Brass', 'fire'),
  'dragon-ancestor-bronze---lightning-damage': ancestor('Bronze', 'lightning'),
  'dragon-ancestor-copper---acid-damage': ancestor('Copper', 'acid'),
  'dragon-ancestor-gold---fire-damage': ancestor('Gold', 'fire'),
  'dragon-ancestor-green---poison-damage': ancestor('Green', 'poison'),
  'dragon-ancestor-red---fire-damage': ancestor('Red', 'fire'),
  'dragon-ancestor-silver---cold-damage': ancestor('Silver', 'cold'),
  'dragon-ancestor-white---cold-damage': ancestor('White', 'cold'),
};
