import type { BARBARIAN } from '../../../srd/classes/barbarian';
import type { Entry } from '../entry';
import { commonEn } from './common.en';

const brutalCritical = (dice: string): Entry => ({
  name: 'Brutal Critical',
  summary: `A melee critical hit rolls ${dice}.`,
});

// prettier-ignore
export const barbarianEn: Record<keyof typeof BARBARIAN.features, Entry> = {
  rage: { name: 'Rage', summary: 'Bonus action: rage for 1 minute. Unless in heavy armour, Strength checks and Strength saves get advantage, you resist bludgeoning, piercing and slashing, and Strength melee attacks deal +2 damage (+3 at level 9, +4 at 16). No spells or concentration. It ends if you fall unconscious, or go a round without attacking a foe or taking damage. Per long rest: 2 rages (3 at level 3, 4 at 6, 5 at 12, 6 at 17, unlimited at 20).' },
  'barbarian-unarmored-defense': { name: 'Unarmoured Defence', summary: 'Without armour, your AC is 10 + Dexterity and Constitution modifiers. A shield still adds.' },
  'reckless-attack': { name: 'Reckless Attack', summary: 'Declare it with your turn’s first attack: your Strength melee attacks have advantage this turn, and attacks on you have it until your next.' },
  'danger-sense': { name: 'Danger Sense', summary: 'Advantage on Dexterity saves against dangers you can see, unless blinded, deafened or incapacitated.' },
  'primal-path': { name: 'Primal Path', summary: 'Choose the path of your rage. It gives features at levels 3, 6, 10 and 14.' },
  'barbarian-extra-attack': commonEn.extraAttack,
  'fast-movement': { name: 'Fast Movement', summary: '+10 feet of speed, unless in heavy armour.' },
  'feral-instinct': { name: 'Feral Instinct', summary: 'Advantage on initiative. When surprised but not incapacitated, you still get your first turn if you begin it by raging.' },
  'brutal-critical-1-die': brutalCritical('1 more weapon die (2 at level 13)'),
  'relentless-rage': { name: 'Relentless Rage', summary: 'When you drop to 0 hit points in a rage and are not killed, pass a DC 10 Constitution save to stay at 1. Each try raises the DC by 5, until a short or long rest.' },
  'brutal-critical-2-dice': brutalCritical('2 more weapon dice (3 at level 17)'),
  'persistent-rage': { name: 'Persistent Rage', summary: 'Your rage runs its full minute unless you end it or fall unconscious.' },
  'brutal-critical-3-dice': brutalCritical('3 more weapon dice'),
  'indomitable-might': { name: 'Indomitable Might', summary: 'A Strength check never totals less than your Strength score.' },
  'primal-champion': { name: 'Primal Champion', summary: '+4 Strength and Constitution, which can now reach 24.' },
  frenzy: { name: 'Frenzy', summary: 'You may make a rage a frenzy: from your next turn on, a bonus action gives one melee weapon attack. When it ends, you gain a level of exhaustion.' },
  'mindless-rage': { name: 'Mindless Rage', summary: 'In a rage, nothing can charm or frighten you, and any such effect already on you is paused.' },
  'intimidating-presence': { name: 'Intimidating Presence', summary: 'Action: a creature within 30 feet that sees or hears you makes a Wisdom save (DC 8 + proficiency + Charisma modifier) or is frightened until your next turn ends; each further action adds a round. It ends if the creature ends a turn out of sight or over 60 feet away. A success protects for 24 hours.' },
  retaliation: { name: 'Retaliation', summary: 'Reaction, when a creature within 5 feet damages you: strike it with a melee weapon.' },
};
