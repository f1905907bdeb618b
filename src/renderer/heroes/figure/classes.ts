import type { ClassId } from '#shared/heroes/classes';
import type { Options } from '../../art/figure/casting';
import type { Figure } from '../../art/figure/figure';
import { CLOTH_COLOURS, GOLD, LINEN, RED } from '../../art/figure/palette';

const { black, blue, brown, green, orange, purple, red, teal, white, wine, yellow } = CLOTH_COLOURS;

type Kit = Partial<Pick<Figure, 'outfit' | 'weapon' | 'secondWeapon' | 'shield'>>;

export interface ClassLook {
  /** Whatever the gear. `outfit` is for a hero without armour, and `weapon` for an empty hand. */
  always: Options;
  /** What a hero with no level carries. */
  usual: Kit;
  /** How the class has its shield and its staff made. */
  shield?: Figure['shield'];
  staff?: Figure['weapon'];
}

export const ADVENTURER: ClassLook = {
  always: {
    mood: ['kind', 'bold'],
    back: [['pack']],
    cloth: [green, blue, red, teal, brown, yellow],
  },
  usual: { weapon: 'quarterstaff' },
};

export const CLASS_LOOKS: Record<ClassId, ClassLook> = {
  barbarian: {
    always: {
      hat: ['horned'],
      mood: ['fierce'],
      mark: ['stripes'],
      outfit: ['furs'],
      cloth: [brown, red],
    },
    usual: { weapon: 'greataxe' },
    shield: 'planks',
  },
  bard: {
    always: {
      hat: ['beret'],
      mood: ['kind'],
      outfit: ['doublet'],
      back: [['lute']],
      cloth: [wine, teal, purple],
    },
    usual: { weapon: 'rapier' },
  },
  cleric: {
    always: {
      hat: ['mitre'],
      mood: ['kind'],
      outfit: ['robe'],
      cloth: [white],
      cloak: [blue, red],
      magic: ['#ffe27a'],
    },
    usual: { weapon: 'mace', shield: 'sun' },
    shield: 'sun',
  },
  druid: {
    always: {
      hat: ['antlers'],
      mood: ['kind'],
      outfit: ['leaves'],
      back: [['tatters']],
      cloth: [green],
      cloak: [brown],
      magic: ['#c8f56a'],
    },
    usual: { weapon: 'leafStaff' },
    shield: 'leaf',
    staff: 'leafStaff',
  },
  fighter: {
    always: {
      hat: ['plumed'],
      mood: ['stern', 'bold'],
      cloth: [red, blue, green],
      cloak: [red, blue],
    },
    usual: { outfit: 'chain', weapon: 'longsword', shield: 'heater' },
  },
  monk: {
    always: {
      hat: ['headband'],
      mood: ['stern'],
      outfit: ['wrap'],
      cloth: [orange, yellow],
      trim: [RED],
    },
    usual: { weapon: 'quarterstaff' },
  },
  paladin: {
    always: { hat: ['winged'], back: [['cape']], cloth: [blue], cloak: [blue, red] },
    usual: { outfit: 'plate', weapon: 'warhammer', shield: 'heater' },
  },
  ranger: {
    always: {
      hat: ['feathered'],
      outfit: ['jerkin'],
      back: [['quiver']],
      cloth: [green, brown],
      trim: [GOLD, RED],
    },
    usual: { weapon: 'longbow' },
    shield: 'planks',
  },
  rogue: {
    always: {
      hat: ['hood'],
      mood: ['bold', 'wicked'],
      back: [['cape']],
      cloth: [black, wine],
      cloak: [black],
      trim: ['#8d86a8'],
    },
    usual: { outfit: 'leather', weapon: 'dagger', secondWeapon: 'dagger' },
  },
  sorcerer: {
    always: {
      hat: ['circlet'],
      outfit: ['gown'],
      back: [['cape']],
      weapon: ['flame'],
      cloth: [red, wine],
      cloak: [black],
      magic: ['#ff8a30'],
    },
    usual: {},
    staff: 'crystalStaff',
  },
  warlock: {
    always: {
      hat: ['cowl'],
      mood: ['wicked', 'stern'],
      outfit: ['shroud'],
      back: [['tatters']],
      weapon: ['tome'],
      cloth: [black],
      cloak: [purple],
      trim: ['#b48af0'],
      magic: ['#8dff8a'],
    },
    usual: {},
    staff: 'totem',
  },
  wizard: {
    always: {
      hat: ['wizard'],
      mood: ['kind', 'bold'],
      outfit: ['robe'],
      weapon: ['tome'],
      cloth: [blue, purple, teal],
      cloak: [wine],
      trim: [GOLD, GOLD, LINEN],
    },
    usual: { weapon: 'orbStaff' },
    staff: 'orbStaff',
  },
};
