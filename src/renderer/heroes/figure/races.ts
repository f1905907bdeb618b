import type { RaceId } from '#shared/heroes/races';
import type { DragonColor } from '#shared/heroes/srd/dragons';
import type { Options } from '../../art/figure/casting';
import { HAIR_COLOURS, SKINS } from '../../art/figure/palette';

const { black, blond, blue, brown, chestnut, ginger, grey, rose, white } = HAIR_COLOURS;
const { amber, ash, azure, crimson, dark, fair, moss, pale, sage, tan, violet } = SKINS;

export const SCALE_COLOURS: Record<DragonColor, string> = {
  black: '#6b6582',
  blue: azure,
  brass: '#cfa85e',
  bronze: '#b58a52',
  copper: '#d9834f',
  gold: amber,
  green: '#5fae68',
  red: crimson,
  silver: ash,
  white: '#e9eef5',
};

/** A seed picks one of these first, so that a face and its hair go together. */
export const FACES: Options[] = [
  {
    eyes: ['lashed'],
    hairstyle: ['long', 'braid', 'ponytail', 'bob', 'curly'],
    beard: [undefined],
  },
  { eyes: ['lashed'], hairstyle: ['long', 'braid', 'ponytail', 'topknot'], beard: [undefined] },
  { eyes: ['plain'], hairstyle: ['short', 'tousled', 'curly', 'ponytail'], beard: [undefined] },
  {
    eyes: ['heavy'],
    hairstyle: ['short', 'tousled', 'topknot'],
    beard: ['short', 'goatee', 'moustache'],
  },
];

const human: Options = {
  ears: ['round'],
  mark: [undefined, undefined, undefined, 'freckles', 'scar'],
  skin: [pale, fair, tan, SKINS.brown, dark],
  hair: [black, brown, chestnut, ginger, blond],
  iris: ['#7a4a2a', '#3b82cf', '#3f9660'],
};

const dwarf: Options = {
  ...human,
  build: ['stout'],
  head: ['rugged'],
  eyes: ['heavy'],
  beard: ['braided', 'long', 'braided'],
  hair: [ginger, chestnut, black, grey, blond],
};

const elf: Options = {
  ...human,
  build: ['slender'],
  head: ['fine'],
  ears: ['long'],
  mark: [undefined],
  hairstyle: ['long', 'ponytail', 'braid'],
  beard: [undefined],
  hair: [blond, white, black, ginger],
};

const halfling: Options = {
  ...human,
  build: ['small'],
  ears: ['round'],
  mark: ['freckles'],
  hairstyle: ['curly', 'curly', 'tousled'],
  beard: [undefined],
  isBarefoot: [true],
};

const gnome: Options = {
  ...human,
  build: ['tiny'],
  head: ['rugged'],
  ears: ['pointed'],
  mark: [undefined],
  hairstyle: ['tousled', 'topknot', 'mohawk'],
  hair: [white, ginger, rose, blue],
};

export const RACE_LOOKS: Record<RaceId, Options> = {
  human,
  dwarf,
  'hill-dwarf': dwarf,
  elf,
  'high-elf': elf,
  halfling,
  'lightfoot-halfling': halfling,
  gnome,
  'rock-gnome': gnome,
  'half-elf': { ...human, head: ['fine'], ears: ['pointed'] },
  'half-orc': {
    build: ['burly'],
    head: ['orc'],
    ears: ['ringed'],
    mark: [undefined, 'scar'],
    hairstyle: ['topknot', 'mohawk', 'braid', 'ponytail'],
    beard: [undefined],
    skin: [sage, moss],
    hair: [black, brown],
    iris: ['#b8702a'],
  },
  dragonborn: {
    build: ['burly'],
    head: ['dragon'],
    ears: ['frill'],
    eyes: ['feral'],
    horns: ['swept'],
    tail: ['scaled'],
    hairstyle: [undefined],
    beard: [undefined],
    skin: [crimson, azure, amber, SCALE_COLOURS.green, SCALE_COLOURS.copper],
    iris: ['#e07a1c'],
  },
  tiefling: {
    head: ['fine'],
    ears: ['pointed'],
    horns: ['curled'],
    tail: ['barbed'],
    skin: [crimson, violet, crimson],
    hair: [black, blue, white],
    iris: ['#f2b21e'],
  },
};
