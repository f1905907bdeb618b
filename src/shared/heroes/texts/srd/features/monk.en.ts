import type { MONK } from '../../../srd/classes/monk';
import type { Entry } from '../entry';
import { commonEn, spell } from './common.en';

// prettier-ignore
export const monkEn: Record<keyof typeof MONK.features, Entry> = {
  'monk-unarmored-defense': { name: 'Unarmoured Defence', summary: 'Without armour or shield, your AC is 10 + Dexterity and Wisdom modifiers.' },
  'martial-arts': { name: 'Martial Arts', summary: 'Without armour or shield, unarmed strikes and monk weapons (shortswords, and simple melee weapons neither heavy nor two-handed) may use Dexterity and deal 1d4 (1d6 at level 5, 1d8 at 11, 1d10 at 17). After the Attack action with them, a bonus action gives one unarmed strike.' },
  ki: { name: 'Ki', summary: 'You have as many ki points as levels. A short or long rest with 30 minutes of meditation restores them. Saves against your ki have DC 8 + proficiency + Wisdom modifier.' },
  'flurry-of-blows': { name: 'Flurry of Blows', summary: 'Bonus action, 1 ki, right after the Attack action: two unarmed strikes.' },
  'patient-defense': { name: 'Patient Defence', summary: 'Bonus action, 1 ki: Dodge. Until your next turn, attackers you can see have disadvantage, and your Dexterity saves have advantage.' },
  'step-of-the-wind': { name: 'Step of the Wind', summary: 'Bonus action, 1 ki: Dash or Disengage, and jump twice as far this turn.' },
  'unarmored-movement-1': { name: 'Unarmoured Movement', summary: 'Without armour or shield, +10 feet of speed (+15 at level 6, +20 at 10, +25 at 14, +30 at 18).' },
  'monastic-tradition': { name: 'Monastic Tradition', summary: 'Choose your tradition. It gives features at levels 3, 6, 11 and 17.' },
  'deflect-missiles': { name: 'Deflect Missiles', summary: 'Reaction: cut a ranged weapon hit’s damage by 1d10 + Dexterity modifier + your level. At 0, a free hand catches a small missile, and for 1 ki you throw it at once as a monk weapon, range 20/60 feet.' },
  'slow-fall': { name: 'Slow Fall', summary: 'Reaction: cut the damage of a fall by 5 × your level.' },
  'monk-extra-attack': commonEn.extraAttack,
  'stunning-strike': { name: 'Stunning Strike', summary: '1 ki, on a melee weapon or unarmed hit: the target makes a Constitution save or is stunned until your next turn ends.' },
  'ki-empowered-strikes': { name: 'Ki-Empowered Strikes', summary: 'Against resistance and immunity, your unarmed strikes are magical.' },
  'monk-evasion': commonEn.evasion,
  'stillness-of-mind': { name: 'Stillness of Mind', summary: 'Action: shake off one charm or fear.' },
  'unarmored-movement-2': { name: 'Improved Unarmoured Movement', summary: 'Without armour or shield, you can run along walls and over liquids, falling only if you stop there.' },
  'purity-of-body': { name: 'Purity of Body', summary: 'Poison and disease cannot touch you.' },
  'tongue-of-the-sun-and-moon': { name: 'Tongue of the Sun and Moon', summary: 'You understand any speech, and anyone who knows a language understands yours.' },
  'diamond-soul': { name: 'Diamond Soul', summary: 'You are proficient in every save. For 1 ki, reroll a failed one and keep the new roll.' },
  'monk-timeless-body': { name: 'Timeless Body', summary: 'You need no food or water. Age does not weaken you and magic cannot age you, though your years still run out.' },
  'empty-body': { name: 'Empty Body', summary: `Action, 4 ki: for 1 minute you are invisible, and resist all damage except force. For 8 ki, cast ${spell('astral-projection')} on yourself alone, with no materials.` },
  'perfect-self': { name: 'Perfect Self', summary: 'If you roll initiative with no ki, 4 points come back.' },
  'open-hand-technique': { name: 'Open Hand Technique', summary: 'With each Flurry of Blows hit, choose one: the target makes a Dexterity save or falls prone; makes a Strength save or is pushed up to 15 feet; or has no reactions until your next turn ends.' },
  'wholeness-of-body': { name: 'Wholeness of Body', summary: 'Action: heal 3 × your level. Once per long rest.' },
  tranquility: { name: 'Tranquillity', summary: `Each long rest puts ${spell('sanctuary')} on you until the next: whoever targets you with an attack or harmful spell makes a Wisdom save at your ki DC, or must pick another target. It ends if you attack or cast at a foe.` },
  'quivering-palm': { name: 'Quivering Palm', summary: '3 ki, on an unarmed hit: mark one creature for your level in days. Later, as an action on the same plane, force a Constitution save: it drops to 0 hit points on a failure, and takes 10d10 necrotic damage on a success.' },
};
