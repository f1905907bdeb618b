import type { RaiderId } from '#shared/outpost/raid/raiders';
import type { Who } from '#shared/outpost/raid/views';
import { castFigure, type Options } from '../art/figure/casting';
import type { Figure } from '../art/figure/figure';
import { BONE, GOLD, HAIR_COLOURS, RED } from '../art/figure/palette';
import { unitLooks } from '../battle/index';
import { heroFigure } from '../heroes/index';

const NONE = [undefined];
const GOBLIN = unitLooks('orcs', 'warrior');
const ORC = { ...unitLooks('orcs', 'archer'), back: NONE, sidearm: NONE };
const SKELETON = { ...unitLooks('undead', 'archer'), back: NONE, sidearm: NONE, hat: NONE };
const FIRE = ['#ff7a2a'];

/** Each has an outline and a weapon of its own, since what it will do follows from what it is. */
// prettier-ignore
const RAIDER_LOOKS: Record<RaiderId, Options> = {
  goblin: GOBLIN,
  archer: unitLooks('orcs', 'archer'),
  torchbearer: { ...GOBLIN, hat: ['hood'], cloak: ['#c9502a'], outfit: ['rags'], cloth: ['#6e4630'], weapon: ['torch'], magic: FIRE },
  shaman: unitLooks('orcs', 'mage'),
  brute: { ...ORC, hairstyle: NONE, mark: ['scar'], skin: ['#5d8f5a'], outfit: ['loincloth'], weapon: ['greatclub'] },

  skeleton: { ...SKELETON, build: ['scrawny'], weapon: ['scimitar'], shield: ['planks'] },
  hunter: unitLooks('undead', 'archer'),
  wisp: { ...SKELETON, build: ['tiny'], hat: ['hood'], outfit: ['shroud'], skin: ['#d6fbff'], cloth: ['#8fdde6'], cloak: ['#a9ecf2'], trim: ['#e9ffff'], weapon: ['torch'], magic: ['#4fe3ff'] },
  zombie: unitLooks('undead', 'warrior'),
  necromancer: { ...unitLooks('undead', 'mage'), hat: ['wizard'] },
  revenant: { ...SKELETON, hat: ['dented'], outfit: ['chain'], weapon: ['longsword'] },

  warlord: { ...ORC, hat: ['horned'], outfit: ['halfPlate'], back: [['cape']], cloak: [RED], weapon: ['greataxe'] },
  firebrand: { ...ORC, hairstyle: ['mohawk'], hair: FIRE, mark: ['stripes'], skin: ['#c9683f'], outfit: ['furs'], back: [['tatters']], cloak: ['#3c2c34'], weapon: ['torch'], magic: FIRE },
  lich: { ...unitLooks('undead', 'mage'), outfit: ['robe'], back: [['cape']], cloth: ['#2c3a5e'], cloak: ['#1f6f78'], trim: [GOLD], metal: [GOLD], weapon: ['crystalStaff'], magic: ['#7dffd4'] },
  vampire: { build: ['slender'], head: ['fine'], ears: ['pointed'], eyes: ['feral'], iris: [RED], mood: ['wicked'], skin: ['#e6e4f2'], hairstyle: ['long'], hair: [HAIR_COLOURS.black], outfit: ['doublet'], cloth: ['#33293f'], trim: [RED], back: [['cape']], cloak: ['#a3182f'], weapon: ['rapier'] },
};

const STATURES: Partial<Record<RaiderId, number>> = {
  brute: 1.16,
  zombie: 1.06,
  warlord: 1.2,
  firebrand: 1.18,
  lich: 1.14,
  vampire: 1.14,
};

/** The militia are the battle's humans, in the outpost's homespun. */
const HOMESPUN: Options = { cloth: ['#b98a3e'], cloak: ['#5f8f45'], back: NONE };
const RISEN: Partial<Figure> = {
  head: 'skull',
  eyes: 'hollow',
  mood: 'stern',
  skin: BONE,
  magic: '#8dff8a',
  ears: undefined,
  beard: undefined,
  mark: undefined,
};

/** `seed` tells one goblin from the next. A hero has one look only. */
export function figureOf(who: Who, seed: string): Figure {
  switch (who.kind) {
    case 'hero':
      return heroFigure(who.appearance);
    case 'militia':
      return castFigure(seed, unitLooks('humans', who.role), HOMESPUN);
    case 'raider':
      return who.risen
        ? { ...heroFigure(who.risen.appearance), ...RISEN }
        : castFigure(seed, RAIDER_LOOKS[who.raider]);
  }
}

/** Brutes and chiefs stand over the rest. */
export function statureOf(who: Who): number {
  return who.kind === 'raider' ? (STATURES[who.raider] ?? 1) : 1;
}
