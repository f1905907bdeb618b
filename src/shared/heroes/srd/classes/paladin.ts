import type { ClassRules } from '../effects';
import {
  either,
  EXTRA_ATTACK,
  fightingStyle,
  ONCE_A_LONG_REST,
  ONCE_A_SHORT_REST,
  oneOf,
  SUBCLASS,
  USUAL_IMPROVEMENTS,
} from './common';

const CHARISMA = { modifier: 'charisma', min: 1 } as const;

export const PALADIN = {
  start: [
    {
      kind: 'training',
      armor: ['light', 'medium', 'heavy', 'shield'],
      weapons: ['simple', 'martial'],
    },
    either('weapon', 'martial-weapons'),
    either('second', { shield: 1 }, 'martial-weapons'),
    either('sidearm', { javelin: 5 }, 'simple-melee-weapons'),
    either('pack', { 'priests-pack': 1 }, { 'explorers-pack': 1 }),
    either('focus', 'holy-symbols'),
    { kind: 'equipment', items: { 'chain-mail': 1 } },
  ],
  improvements: USUAL_IMPROVEMENTS,
  subclasses: ['devotion'],
  features: {
    'divine-sense': {
      effects: [
        { kind: 'resource', uses: { modifier: 'charisma', plus: 1, min: 0 }, rest: 'long' },
      ],
    },
    'lay-on-hands': { effects: [{ kind: 'resource', uses: { perLevel: 5 }, rest: 'long' }] },
    'paladin-fighting-style': {
      level: 2,
      effects: [oneOf('paladin-style', ['fighting-style-defense', 'fighting-style-dueling'])],
    },
    'spellcasting-paladin': {
      level: 2,
      effects: [
        {
          kind: 'spellcasting',
          ability: 'charisma',
          list: 'paladin',
          slots: 'half',
          prepares: { perLevel: 0.5, from: 'list' },
        },
      ],
    },
    'divine-smite': { level: 2, effects: [{ kind: 'dice', dice: '2d8' }] },
    'divine-health': { level: 3 },
    'sacred-oath': { level: 3, effects: [SUBCLASS] },
    'channel-divinity': { level: 3, effects: [ONCE_A_SHORT_REST] },
    'paladin-extra-attack': { level: 5, effects: [EXTRA_ATTACK] },
    'aura-of-protection': { level: 6, effects: [{ kind: 'bonus', to: 'saves', amount: CHARISMA }] },
    'aura-of-courage': { level: 10 },
    'improved-divine-smite': { level: 11, effects: [{ kind: 'dice', dice: '1d8' }] },
    'cleansing-touch': { level: 14, effects: [{ kind: 'resource', uses: CHARISMA, rest: 'long' }] },
    'aura-improvements': { level: 18 },

    'oath-spells': {
      level: 3,
      subclass: 'devotion',
      effects: [
        {
          kind: 'spells',
          spells: {
            3: ['protection-from-evil-and-good', 'sanctuary'],
            5: ['lesser-restoration', 'zone-of-truth'],
            9: ['beacon-of-hope', 'dispel-magic'],
            13: ['freedom-of-movement', 'guardian-of-faith'],
            17: ['commune', 'flame-strike'],
          },
        },
      ],
    },
    'channel-divinity-sacred-weapon': {
      level: 3,
      subclass: 'devotion',
      effects: [{ kind: 'number', amount: CHARISMA }],
    },
    'channel-divinity-turn-the-unholy': {
      level: 3,
      subclass: 'devotion',
      effects: [{ kind: 'difficulty', ability: 'charisma' }],
    },
    'aura-of-devotion': { level: 7, subclass: 'devotion' },
    'purity-of-spirit': { level: 15, subclass: 'devotion' },
    'holy-nimbus': { level: 20, subclass: 'devotion', effects: [ONCE_A_LONG_REST] },

    'fighting-style-defense': fightingStyle('paladin-style', 'defense'),
    'fighting-style-dueling': fightingStyle('paladin-style', 'dueling'),
    'fighting-style-great-weapon-fighting': fightingStyle('paladin-style', 'great-weapon-fighting'),
    'fighting-style-protection': fightingStyle('paladin-style', 'protection'),
  },
} satisfies ClassRules;
