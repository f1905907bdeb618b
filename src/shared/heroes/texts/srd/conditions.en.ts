import type { Condition, ExhaustionLevel } from '../../srd/conditions';
import type { Entry } from './entry';

// prettier-ignore
export const conditionsEn: Record<Condition | 'exhaustion', Entry> = {
  blinded: { name: 'Blinded', summary: 'You fail checks that need sight. Your attacks have disadvantage, and attacks on you have advantage.' },
  charmed: { name: 'Charmed', summary: 'You cannot attack or aim anything harmful at whoever charmed you, and they have advantage on social checks with you.' },
  deafened: { name: 'Deafened', summary: 'You hear nothing, and fail checks that need hearing.' },
  frightened: { name: 'Frightened', summary: 'You cannot choose to approach what scares you. While it is in sight, your attacks and checks have disadvantage.' },
  grappled: { name: 'Grappled', summary: 'Your speed is 0 until the grappler is incapacitated or you are moved out of reach. To escape, spend an action and win Athletics or Acrobatics against its Athletics.' },
  incapacitated: { name: 'Incapacitated', summary: 'No actions and no reactions, and your concentration ends.' },
  invisible: { name: 'Invisible', summary: 'Only magic or a special sense can see you, though noise and tracks give you away. Your attacks have advantage, and attacks on you have disadvantage.' },
  paralyzed: { name: 'Paralysed', summary: 'You cannot act, react, move or speak, and you fail Strength and Dexterity saves. Attacks on you have advantage, and a hit from within 5 feet is critical.' },
  petrified: { name: 'Petrified', summary: 'You are stone: unaware, unable to act, ageless and 10 times as heavy. You fail Strength and Dexterity saves, and attacks on you have advantage. You resist all damage; poison and disease cannot take hold or advance.' },
  poisoned: { name: 'Poisoned', summary: 'Your attacks and checks have disadvantage.' },
  prone: { name: 'Prone', summary: 'You crawl, or spend half your speed to stand. Your attacks have disadvantage. Attacks on you have advantage from within 5 feet, and disadvantage from farther off.' },
  restrained: { name: 'Restrained', summary: 'Your speed is 0. Your attacks and Dexterity saves have disadvantage, and attacks on you have advantage.' },
  stunned: { name: 'Stunned', summary: 'You cannot act, react or move, and can barely speak. You fail Strength and Dexterity saves, and attacks on you have advantage.' },
  unconscious: { name: 'Unconscious', summary: 'You fall prone, drop what you hold, and can neither act nor sense anything. You fail Strength and Dexterity saves. Attacks on you have advantage, and a hit from within 5 feet is critical.' },
  exhaustion: { name: 'Exhaustion', summary: 'Has 6 levels, whose effects add up. A long rest with food and drink removes one.' },
};

export const exhaustionEn: Record<ExhaustionLevel, Entry> = {
  1: { name: 'Exhaustion 1', summary: 'Your checks have disadvantage.' },
  2: { name: 'Exhaustion 2', summary: 'Your speed is halved too.' },
  3: { name: 'Exhaustion 3', summary: 'Your attacks and saves have disadvantage too.' },
  4: { name: 'Exhaustion 4', summary: 'Your hit point maximum is halved too.' },
  5: { name: 'Exhaustion 5', summary: 'Your speed drops to 0.' },
  6: { name: 'Exhaustion 6', summary: 'You die.' },
};
