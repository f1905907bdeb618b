import type { Race, Role } from '#shared/battle/races';
import { castFigure, type Options } from '../art/figure/casting';
import type { Figure } from '../art/figure/figure';
import { BONE, GOLD, HAIR_COLOURS, IRON, LINEN, RED, SKINS } from '../art/figure/palette';

const { black, blond, brown, chestnut, ginger, grey, white } = HAIR_COLOURS;

/** A race has its own colours, so that the sides can be told apart at any size. */
const RACE_LOOKS: Record<Race, Options> = {
  elves: {
    build: ['slender'],
    head: ['fine'],
    ears: ['long'],
    eyes: ['lashed', 'plain'],
    hairstyle: ['long', 'ponytail', 'braid'],
    skin: [SKINS.pale, SKINS.fair, SKINS.pale, SKINS.tan],
    hair: [blond, white, ginger, blond, chestnut, black],
    iris: ['#2f9e6a', '#3b8fd6'],
    cloth: ['#2c9c6e', '#35a35c', '#23998a'],
    cloak: ['#2a7a52', '#23706a'],
    metal: ['#e2ebf0'],
    magic: ['#7ff0e0'],
  },
  humans: {
    ears: ['round'],
    eyes: ['plain', 'heavy'],
    mood: ['bold', 'stern'],
    hairstyle: ['short', 'tousled', 'curly'],
    beard: [undefined, undefined, 'moustache', 'short', 'goatee'],
    mark: [undefined, 'stubble', 'scar', 'freckles'],
    skin: [SKINS.fair, SKINS.tan, SKINS.fair, SKINS.brown, SKINS.dark],
    hair: [brown, black, chestnut, ginger, blond],
    cloth: ['#3565cc', '#3d74d8', '#3a5bbd'],
    cloak: [RED, LINEN, '#c23450', '#4d8cf0'],
    magic: ['#8fd0ff'],
  },
  orcs: {
    build: ['burly'],
    head: ['orc'],
    ears: ['ringed'],
    eyes: ['feral'],
    mood: ['stern'],
    mark: [undefined, 'stripes', 'scar'],
    skin: ['#74a848', '#679f58', '#86a844'],
    hair: [black, '#a8322e', '#59392e'],
    iris: ['#c8322a'],
    cloth: ['#b5382f', '#c24e2a', '#9e3030'],
    trim: [RED],
    cloak: ['#6e4630'],
    metal: [IRON],
    magic: ['#ff9a3c'],
  },
  undead: {
    head: ['skull'],
    eyes: ['hollow'],
    mood: ['stern'],
    skin: [BONE, '#e6e2d4', '#ece0c0'],
    cloth: ['#5b4088', '#4f4484', '#6a3f82'],
    trim: ['#9a6ad8'],
    cloak: ['#54437c', '#623f7c', '#484680'],
    metal: ['#9aa3ad'],
    magic: ['#8dff8a', '#7dffd4'],
  },
};

const UNIT_LOOKS: Record<Race, Record<Role, Options>> = {
  elves: {
    mage: {
      hat: ['tiara'],
      hairstyle: ['long'],
      eyes: ['lashed'],
      mood: ['kind'],
      outfit: ['gown'],
      back: [['cape']],
      weapon: ['crystalStaff'],
    },
    archer: {
      hat: ['feathered'],
      outfit: ['jerkin'],
      back: [['quiver']],
      weapon: ['longbow'],
      sidearm: ['dagger'],
      trim: [GOLD, LINEN, '#f08a3c'],
    },
    warrior: {
      hat: ['winged', 'winged', 'circlet'],
      outfit: ['leafMail'],
      back: [['cape']],
      weapon: ['leafblade'],
      shield: ['leaf'],
    },
  },
  humans: {
    mage: {
      hat: ['wizard'],
      hairstyle: ['long'],
      head: ['rugged'],
      beard: ['long'],
      hair: [white, grey],
      outfit: ['robe'],
      weapon: ['orbStaff'],
    },
    archer: {
      hat: ['kettle'],
      outfit: ['padded'],
      back: [['quiver']],
      weapon: ['lightCrossbow'],
      sidearm: ['dagger'],
    },
    warrior: {
      hat: ['plumed', 'plumed', 'nasal'],
      outfit: ['tabard'],
      weapon: ['longsword'],
      shield: ['heater', 'quartered'],
    },
  },
  orcs: {
    mage: {
      hat: ['headdress'],
      mark: ['bonePaint'],
      outfit: ['fetishes'],
      cloth: ['#c98a3a', '#b8743a', '#d0a04c'],
      trim: [RED, '#e0662a'],
      back: [['tatters']],
      weapon: ['totem'],
    },
    archer: {
      hairstyle: ['mohawk', 'topknot'],
      outfit: ['hide'],
      back: [['quiver']],
      weapon: ['hornBow'],
      sidearm: ['cleaver'],
    },
    warrior: {
      build: ['scrawny'],
      head: ['goblin'],
      ears: ['huge'],
      mood: ['wicked'],
      skin: ['#9cc443', '#8bbf4a', '#adc447', '#7fba58'],
      hairstyle: ['mohawk', 'wisps', undefined],
      hat: ['spiked', 'horned', undefined],
      outfit: ['loincloth'],
      weapon: ['spikedClub'],
    },
  },
  undead: {
    mage: {
      build: ['slender'],
      hat: ['spikedCrown'],
      mood: ['wicked'],
      outfit: ['shroud'],
      back: [['tatters']],
      weapon: ['scythe'],
    },
    archer: {
      hat: ['cowl', 'hood'],
      outfit: ['bones'],
      back: [['tatters', 'quiver']],
      weapon: ['boneBow'],
      sidearm: ['dagger'],
    },
    warrior: {
      build: ['shambling'],
      head: ['zombie'],
      eyes: ['staring'],
      ears: ['round'],
      skin: ['#9dbdb0', '#a5b8c4', '#aebfa0', '#94b4b8'],
      hairstyle: ['wisps', 'wisps', 'tousled'],
      hair: [black, '#6a6478', '#5c4a44'],
      hat: ['dented', undefined],
      outfit: ['rags'],
      cloth: ['#6d5596', '#7a5a80', '#5c5c8c', '#6f6478'],
      weapon: ['spear'],
    },
  },
};

export function unitLooks(race: Race, role: Role): Options {
  return { ...RACE_LOOKS[race], ...UNIT_LOOKS[race][role] };
}

export function unitFigure(race: Race, role: Role, seed: string): Figure {
  return castFigure(seed, unitLooks(race, role));
}
