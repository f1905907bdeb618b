import type { DRUID } from '../../../srd/classes/druid';
import type { Entry } from '../entry';
import { commonEn, spell } from './common.en';

const wildShape = (limit: string): Entry => ({
  name: 'Wild Shape',
  summary: `Action, 2 uses per short or long rest: become a beast you have seen, for half your level in hours, rounded down. Challenge rating up to ${limit}. You take its statistics, senses and hit points, but keep your mental scores, proficiencies and features; gear drops, merges or is worn. You can concentrate, but not cast. You turn back as a bonus action, when unconscious, or at 0 hit points, when spare damage carries over.`,
});

const circleSpells: Entry = {
  name: 'Circle Spells',
  summary:
    'Your land adds two spells at each of levels 3, 5, 7 and 9. They are always prepared, on top of your limit.',
};

// prettier-ignore
export const druidEn: Record<keyof typeof DRUID.features, Entry> = {
  'spellcasting-druid': { name: 'Spellcasting', summary: 'After a long rest, regain your slots and prepare druid spells: your level + Wisdom modifier (at least 1). You cast with Wisdom, and prepared rituals without a slot, in 10 more minutes. You can use a druidic focus.' },
  druidic: { name: 'Druidic', summary: 'You speak the druids’ secret tongue, and leave and notice hidden messages in it. Outsiders need a DC 15 Perception check to spot one, and magic to read it.' },
  'wild-shape-cr-1-4-or-below-no-flying-or-swim-speed': wildShape('1/4, with no swimming or flying (1/2 and swimming at level 4)'),
  'druid-circle': { name: 'Druid Circle', summary: 'Choose your circle. It gives features at levels 2, 6, 10 and 14.' },
  'wild-shape-cr-1-2-or-below-no-flying-speed': wildShape('1/2, with no flying (1 and flying at level 8)'),
  'wild-shape-cr-1-or-below': wildShape('1, swimmers and fliers included'),
  'druid-timeless-body': { name: 'Timeless Body', summary: 'You age 1 year in 10.' },
  'beast-spells': { name: 'Beast Spells', summary: 'In Wild Shape you can cast druid spells that need no material component.' },
  archdruid: { name: 'Archdruid', summary: 'Wild Shape has no limit of uses. In any shape, your druid spells need no words, gestures or materials, except those with a price or that are used up.' },
  'circle-of-the-land': { name: 'Circle of the Land', summary: 'Choose the land where you became a druid. It decides your circle spells.' },
  'bonus-cantrip': { name: 'Bonus Cantrip', summary: 'You know one more druid cantrip.' },
  'natural-recovery': { name: 'Natural Recovery', summary: 'In a short rest, regain slots whose levels total half your level, rounded up, none above level 5. Once per long rest.' },
  'circle-spells-1': circleSpells,
  'circle-spells-2': circleSpells,
  'druid-lands-stride': commonEn.landsStride,
  'circle-spells-3': circleSpells,
  'circle-spells-4': circleSpells,
  'natures-ward': { name: 'Nature’s Ward', summary: 'Poison and disease cannot touch you, and elementals and fey cannot charm or frighten you.' },
  'natures-sanctuary': { name: 'Nature’s Sanctuary', summary: 'A beast or plant that attacks you makes a Wisdom save against your spell DC, or must pick another target or miss. A success frees it of this for 24 hours.' },
  'circle-of-the-land-arctic': { name: 'Land: Arctic', summary: `Circle spells, from levels 3, 5, 7 and 9: ${spell('hold-person')} and ${spell('spike-growth')}; ${spell('sleet-storm')} and ${spell('slow')}; ${spell('freedom-of-movement')} and ${spell('ice-storm')}; ${spell('commune-with-nature')} and ${spell('cone-of-cold')}.` },
  'circle-of-the-land-coast': { name: 'Land: Coast', summary: `Circle spells, from levels 3, 5, 7 and 9: ${spell('mirror-image')} and ${spell('misty-step')}; ${spell('water-breathing')} and ${spell('water-walk')}; ${spell('control-water')} and ${spell('freedom-of-movement')}; ${spell('conjure-elemental')} and ${spell('scrying')}.` },
  'circle-of-the-land-desert': { name: 'Land: Desert', summary: `Circle spells, from levels 3, 5, 7 and 9: ${spell('blur')} and ${spell('silence')}; ${spell('create-food-and-water')} and ${spell('protection-from-energy')}; ${spell('blight')} and ${spell('hallucinatory-terrain')}; ${spell('insect-plague')} and ${spell('wall-of-stone')}.` },
  'circle-of-the-land-forest': { name: 'Land: Forest', summary: `Circle spells, from levels 3, 5, 7 and 9: ${spell('barkskin')} and ${spell('spider-climb')}; ${spell('call-lightning')} and ${spell('plant-growth')}; ${spell('divination')} and ${spell('freedom-of-movement')}; ${spell('commune-with-nature')} and ${spell('tree-stride')}.` },
  'circle-of-the-land-grassland': { name: 'Land: Grassland', summary: `Circle spells, from levels 3, 5, 7 and 9: ${spell('invisibility')} and ${spell('pass-without-trace')}; ${spell('daylight')} and ${spell('haste')}; ${spell('divination')} and ${spell('freedom-of-movement')}; ${spell('dream')} and ${spell('insect-plague')}.` },
  'circle-of-the-land-mountain': { name: 'Land: Mountain', summary: `Circle spells, from levels 3, 5, 7 and 9: ${spell('spider-climb')} and ${spell('spike-growth')}; ${spell('lightning-bolt')} and ${spell('meld-into-stone')}; ${spell('stone-shape')} and ${spell('stoneskin')}; ${spell('passwall')} and ${spell('wall-of-stone')}.` },
  'circle-of-the-land-swamp': { name: 'Land: Swamp', summary: `Circle spells, from levels 3, 5, 7 and 9: ${spell('acid-arrow')} and ${spell('darkness')}; ${spell('water-walk')} and ${spell('stinking-cloud')}; ${spell('freedom-of-movement')} and ${spell('locate-creature')}; ${spell('insect-plague')} and ${spell('scrying')}.` },
};
