import type { Enemy, SubclassId, Terrain } from '../../../srd/words';
import type { Entry } from '../entry';

// prettier-ignore
export const subclassesEn: Record<SubclassId, Entry> = {
  berserker: { name: 'Path of the Berserker', summary: 'Rage for its own sake: more blows and no fear, paid for in exhaustion.' },
  lore: { name: 'College of Lore', summary: 'Scholars and wits, with more skills, borrowed spells and a jibe that spoils a foe’s roll.' },
  life: { name: 'Life Domain', summary: 'The strongest healer of all, in heavy armour.' },
  land: { name: 'Circle of the Land', summary: 'Keepers of old lore, who draw more spells and slots from their homeland.' },
  champion: { name: 'Champion', summary: 'Sheer athletic skill, with more critical hits and a second fighting style.' },
  'open-hand': { name: 'Way of the Open Hand', summary: 'Masters of unarmed combat, who trip and throw foes and mend their own wounds.' },
  devotion: { name: 'Oath of Devotion', summary: 'The knight of the tales: truthful, brave and merciful, and a terror to fiends and undead.' },
  hunter: { name: 'Hunter', summary: 'Picks tactics to suit the quarry, be it one giant or a horde.' },
  thief: { name: 'Thief', summary: 'Quick hands, sure climbing and, in time, the use of any magic item.' },
  draconic: { name: 'Draconic Bloodline', summary: 'A dragon’s blood gives you scales, an element and at last wings.' },
  fiend: { name: 'The Fiend', summary: 'A lord of the lower planes widens your choice of spells with fire, and rewards each kill.' },
  evocation: { name: 'School of Evocation', summary: 'Fire, frost and lightning that hit harder and spare your friends.' },
};

// prettier-ignore
export const enemiesEn: Record<Enemy, Entry> = {
  aberrations: { name: 'Aberrations', summary: 'Things alien to the world, such as aboleths and cloakers.' },
  beasts: { name: 'Beasts', summary: 'Natural animals, giant ones and dinosaurs among them.' },
  celestials: { name: 'Celestials', summary: 'Natives of the upper planes: angels, couatls, pegasi.' },
  constructs: { name: 'Constructs', summary: 'Made, never born: golems and animated objects.' },
  dragons: { name: 'Dragons', summary: 'True dragons and their kin, such as wyverns.' },
  elementals: { name: 'Elementals', summary: 'Living air, earth, fire and water, and genies.' },
  fey: { name: 'Fey', summary: 'Spirits of wild places: dryads, satyrs, sprites.' },
  fiends: { name: 'Fiends', summary: 'Natives of the lower planes: demons, devils, hell hounds.' },
  giants: { name: 'Giants', summary: 'True giants, and ogres, trolls and ettins.' },
  monstrosities: { name: 'Monstrosities', summary: 'Unnatural creatures, such as owlbears, chimeras and minotaurs.' },
  oozes: { name: 'Oozes', summary: 'Shapeless devourers, such as black puddings and gelatinous cubes.' },
  plants: { name: 'Plants', summary: 'Treants, shambling mounds and living fungi.' },
  undead: { name: 'Undead', summary: 'Skeletons, zombies, ghosts and vampires.' },
  humanoids: { name: 'Two humanoid races', summary: 'Any two peoples, goblins and orcs for instance.' },
};

// prettier-ignore
export const terrainsEn: Record<Terrain, Entry> = {
  arctic: { name: 'Arctic', summary: 'Tundra, glaciers and pack ice.' },
  coast: { name: 'Coast', summary: 'Beaches, cliffs and river mouths.' },
  desert: { name: 'Desert', summary: 'Dunes, salt flats and bare rock.' },
  forest: { name: 'Forest', summary: 'Woodland, from taiga to jungle.' },
  grassland: { name: 'Grassland', summary: 'Meadows, steppe and savannah.' },
  mountain: { name: 'Mountain', summary: 'Peaks, passes and gorges.' },
  swamp: { name: 'Swamp', summary: 'Bogs, fens and flooded woods.' },
};
