import type { WIZARD } from '../../../srd/classes/wizard';
import type { Entry } from '../entry';

// prettier-ignore
export const wizardEn: Record<keyof typeof WIZARD.features, Entry> = {
  'spellcasting-wizard': { name: 'Spellcasting', summary: 'After a long rest, regain your slots and prepare spells from your book: your level + Intelligence modifier (at least 1). You cast with Intelligence, and can use an arcane focus. Rituals in the book need no slot or preparing, but 10 more minutes. Each new level adds two spells; copying others takes 2 hours and 50 gp a spell level.' },
  'arcane-recovery': { name: 'Arcane Recovery', summary: 'Once a day, after a short rest, regain slots whose levels total half your level, rounded up, none above level 5.' },
  'arcane-tradition': { name: 'Arcane Tradition', summary: 'Choose your school. It gives features at levels 2, 6, 10 and 14.' },
  'spell-mastery': { name: 'Spell Mastery', summary: 'Pick a level 1 and a level 2 spell from your book. While prepared, they cost no slot at their own level. Changing them takes 8 hours of study.' },
  'signature-spell': { name: 'Signature Spells', summary: 'Pick two level 3 spells from your book. They are always prepared, on top of your limit, and each can be cast at that level without a slot once per short or long rest.' },
  'evocation-savant': { name: 'Evocation Savant', summary: 'Evocations go into your book in half the time, for half the gold.' },
  'sculpt-spells': { name: 'Sculpt Spells', summary: 'Spare up to 1 + the spell’s level creatures you can see from your evocation: they pass its save, and take no damage where they would take half.' },
  'potent-cantrip': { name: 'Potent Cantrip', summary: 'A target that saves against your cantrip still takes half damage, and nothing else.' },
  'empowered-evocation': { name: 'Empowered Evocation', summary: 'One damage roll of each wizard evocation gains your Intelligence modifier.' },
  overchannel: { name: 'Overchannel', summary: 'A wizard spell of level 1 to 5 deals its greatest damage. The first use after a long rest is free. The second deals you 2d12 necrotic damage per spell level, and each later one 1d12 more per level; nothing reduces it.' },
};
