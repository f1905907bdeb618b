// What a race gives beyond its scores, size and speed.
import type { RaceId } from '../races';
import { ONCE_A_LONG_REST, ONCE_A_SHORT_REST, oneOf } from './classes/common';
import { DRAGONS, type DragonColor } from './dragons';
import type { Effect, Feature } from './effects';
import type { LanguageId } from './languages';

const BREATH_DICE = { 1: '2d6', 6: '3d6', 11: '4d6', 16: '5d6' };
const LANGUAGE: Effect = { kind: 'choice', topic: 'language', key: 'race-language', count: 1 };
const INFERNAL_SPELLS: Effect[] = [
  { kind: 'spells', spells: { 1: ['thaumaturgy'] }, ability: 'charisma' },
  {
    kind: 'spells',
    spells: { 3: ['hellish-rebuke'], 5: ['darkness'] },
    ability: 'charisma',
    use: 'longRest',
    castAt: 2,
  },
];

function ancestry(color: DragonColor): Feature {
  const dragon = DRAGONS[color];
  return {
    group: 'draconic-ancestry',
    effects: [
      { kind: 'breath', dice: BREATH_DICE, ...dragon },
      { kind: 'resistance', to: dragon.type },
    ],
  };
}

export const TRAITS = {
  darkvision: { effects: [{ kind: 'sense', sense: 'darkvision', feet: 60 }] },
  'dwarven-resilience': { effects: [{ kind: 'resistance', to: 'poison' }] },
  'dwarven-combat-training': {
    effects: [{ kind: 'training', weapons: ['battleaxe', 'handaxe', 'light-hammer', 'warhammer'] }],
  },
  'tool-proficiency': {
    effects: [
      {
        kind: 'choice',
        topic: 'tool',
        count: 1,
        tools: ['smiths-tools', 'brewers-supplies', 'masons-tools'],
      },
    ],
  },
  stonecunning: {},
  'dwarven-toughness': { effects: [{ kind: 'bonus', to: 'hitPoints', amount: { perLevel: 1 } }] },
  'keen-senses': { effects: [{ kind: 'training', skills: ['perception'] }] },
  'fey-ancestry': {},
  trance: {},
  'elf-weapon-training': {
    effects: [{ kind: 'training', weapons: ['longsword', 'shortsword', 'shortbow', 'longbow'] }],
  },
  'high-elf-cantrip': {
    effects: [
      {
        kind: 'choice',
        topic: 'spell',
        from: 'wizard',
        spellLevel: 0,
        as: 'bonus',
        ability: 'intelligence',
        count: 1,
      },
    ],
  },
  'extra-language': { effects: [LANGUAGE] },
  lucky: { effects: [{ kind: 'perk', perk: 'rerollOnes' }] },
  brave: {},
  'halfling-nimbleness': {},
  'naturally-stealthy': {},
  'draconic-ancestry': { effects: [oneOf('draconic-ancestry')] },
  'draconic-ancestry-black': ancestry('black'),
  'draconic-ancestry-blue': ancestry('blue'),
  'draconic-ancestry-brass': ancestry('brass'),
  'draconic-ancestry-bronze': ancestry('bronze'),
  'draconic-ancestry-copper': ancestry('copper'),
  'draconic-ancestry-gold': ancestry('gold'),
  'draconic-ancestry-green': ancestry('green'),
  'draconic-ancestry-red': ancestry('red'),
  'draconic-ancestry-silver': ancestry('silver'),
  'draconic-ancestry-white': ancestry('white'),
  'breath-weapon': { effects: [ONCE_A_SHORT_REST] },
  'damage-resistance': {},
  'gnome-cunning': {},
  'artificers-lore': {},
  tinker: { effects: [{ kind: 'training', tools: ['tinkers-tools'] }] },
  'skill-versatility': {},
  menacing: { effects: [{ kind: 'training', skills: ['intimidation'] }] },
  'relentless-endurance': { effects: [ONCE_A_LONG_REST] },
  'savage-attacks': { effects: [{ kind: 'bonus', to: 'criticalDice', amount: 1 }] },
  'hellish-resistance': { effects: [{ kind: 'resistance', to: 'fire' }] },
  'infernal-legacy': { effects: INFERNAL_SPELLS },
} satisfies Record<string, Feature>;

interface RaceRules {
  traits: readonly (keyof typeof TRAITS)[];
  /** What the race gives that is no trait of its own. */
  start: readonly Effect[];
}

function speaks(...languages: LanguageId[]): Effect {
  return { kind: 'training', languages: ['common', ...languages] };
}

function subrace(parent: RaceRules, ...traits: RaceRules['traits']): RaceRules {
  return { ...parent, traits: [...parent.traits, ...traits] };
}

const dwarf: RaceRules = {
  traits: [
    'darkvision',
    'dwarven-resilience',
    'dwarven-combat-training',
    'tool-proficiency',
    'stonecunning',
  ],
  start: [speaks('dwarvish'), { kind: 'perk', perk: 'heavyArmorSpeed' }],
};
const elf: RaceRules = {
  traits: ['darkvision', 'keen-senses', 'fey-ancestry', 'trance'],
  start: [speaks('elvish')],
};
const halfling: RaceRules = {
  traits: ['lucky', 'brave', 'halfling-nimbleness'],
  start: [speaks('halfling')],
};
const gnome: RaceRules = { traits: ['darkvision', 'gnome-cunning'], start: [speaks('gnomish')] };

export const RACE_RULES: Record<RaceId, RaceRules> = {
  dwarf,
  'hill-dwarf': subrace(dwarf, 'dwarven-toughness'),
  elf,
  'high-elf': subrace(elf, 'elf-weapon-training', 'high-elf-cantrip', 'extra-language'),
  halfling,
  'lightfoot-halfling': subrace(halfling, 'naturally-stealthy'),
  human: { traits: [], start: [speaks(), LANGUAGE] },
  dragonborn: {
    traits: ['draconic-ancestry', 'breath-weapon', 'damage-resistance'],
    start: [speaks('draconic')],
  },
  gnome,
  'rock-gnome': subrace(gnome, 'artificers-lore', 'tinker'),
  'half-elf': {
    traits: ['darkvision', 'fey-ancestry', 'skill-versatility'],
    start: [speaks('elvish'), LANGUAGE],
  },
  'half-orc': {
    traits: ['darkvision', 'menacing', 'relentless-endurance', 'savage-attacks'],
    start: [speaks('orc')],
  },
  tiefling: {
    traits: ['darkvision', 'hellish-resistance', 'infernal-legacy'],
    start: [speaks('infernal')],
  },
};
