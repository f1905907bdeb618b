import type { FIGHTER } from '../../../srd/classes/fighter';
import type { Entry } from '../entry';
import { commonEn } from './common.en';

const actionSurge = (uses: string): Entry => ({
  name: 'Action Surge',
  summary: `Take a second action on your turn. Uses per short or long rest: ${uses}.`,
});

const extraAttack = (attacks: string): Entry => ({
  name: 'Extra Attack',
  summary: `The Attack action gives you ${attacks}.`,
});

const indomitable = (uses: string): Entry => ({
  name: 'Indomitable',
  summary: `Reroll a failed save, and keep the new roll. Uses per long rest: ${uses}.`,
});

// prettier-ignore
export const fighterEn: Record<keyof typeof FIGHTER.features, Entry> = {
  'fighter-fighting-style': commonEn.fightingStyle,
  'second-wind': { name: 'Second Wind', summary: 'Bonus action: heal 1d10 + your level. Once per short or long rest.' },
  'action-surge-1-use': actionSurge('1 (2 at level 17)'),
  'martial-archetype': { name: 'Martial Archetype', summary: 'Choose your archetype. It gives features at levels 3, 7, 10, 15 and 18.' },
  'extra-attack-1': extraAttack('2 attacks (3 at level 11)'),
  'indomitable-1-use': indomitable('1 (2 at level 13)'),
  'extra-attack-2': extraAttack('3 attacks (4 at level 20)'),
  'indomitable-2-uses': indomitable('2 (3 at level 17)'),
  'action-surge-2-uses': actionSurge('2, on different turns'),
  'indomitable-3-uses': indomitable('3'),
  'extra-attack-3': extraAttack('4 attacks'),
  'improved-critical': { name: 'Improved Critical', summary: 'A 19 or 20 on a weapon attack is a critical hit.' },
  'remarkable-athlete': { name: 'Remarkable Athlete', summary: 'Strength, Dexterity and Constitution checks in which you are not proficient get half your proficiency bonus, rounded up. A running long jump gains your Strength modifier in feet.' },
  'additional-fighting-style': { name: 'Additional Fighting Style', summary: 'You master a second fighting style.' },
  'superior-critical': { name: 'Superior Critical', summary: 'An 18, 19 or 20 on a weapon attack is a critical hit.' },
  survivor: { name: 'Survivor', summary: 'If you begin your turn above 0 hit points but at half or fewer, heal 5 + your Constitution modifier.' },
  'fighter-fighting-style-archery': commonEn.archery,
  'fighter-fighting-style-defense': commonEn.defense,
  'fighter-fighting-style-dueling': commonEn.dueling,
  'fighter-fighting-style-great-weapon-fighting': commonEn.greatWeaponFighting,
  'fighter-fighting-style-protection': commonEn.protection,
  'fighter-fighting-style-two-weapon-fighting': commonEn.twoWeaponFighting,
};
