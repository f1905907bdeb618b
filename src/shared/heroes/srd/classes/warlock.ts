import type { ClassRules, Feature } from '../effects';
import { INVOCATIONS } from './invocations';
import {
  cantrips,
  either,
  LIGHT_CROSSBOW,
  ONCE_A_LONG_REST,
  ONCE_A_SHORT_REST,
  oneOf,
  spellsKnown,
  SUBCLASS,
  USUAL_IMPROVEMENTS,
} from './common';

const BEST_INVOCATIONS = [
  'agonizing-blast',
  'devils-sight',
  'witch-sight',
  'visions-of-distant-realms',
  'ascendant-step',
  'sculptor-of-flesh',
  'repelling-blast',
  'mask-of-many-faces',
  'eldritch-sight',
].map((name) => `eldritch-invocation-${name}`);

function arcanum(level: number, spellLevel: number): Feature {
  return {
    level,
    effects: [
      {
        kind: 'choice',
        topic: 'spell',
        from: 'warlock',
        spellLevel,
        as: 'bonus',
        use: 'longRest',
        count: 1,
      },
    ],
  };
}

export const WARLOCK = {
  start: [
    { kind: 'training', armor: ['light'], weapons: ['simple'] },
    either('weapon', LIGHT_CROSSBOW, 'simple-weapons'),
    either('sidearm', 'simple-weapons'),
    either('focus', { 'component-pouch': 1 }, 'arcane-foci'),
    either('pack', { 'scholars-pack': 1 }, { 'dungeoneers-pack': 1 }),
    { kind: 'equipment', items: { 'leather-armor': 1, dagger: 2 } },
  ],
  improvements: USUAL_IMPROVEMENTS,
  subclasses: ['fiend'],
  features: {
    'otherworldly-patron': { effects: [SUBCLASS] },
    'pact-magic': {
      effects: [
        { kind: 'spellcasting', ability: 'charisma', list: 'warlock', slots: 'pact' },
        cantrips('warlock', { 1: 2, 4: 1, 10: 1 }),
        spellsKnown('warlock', { 1: 2 }, [2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17, 19]),
      ],
    },
    'eldritch-invocations': {
      level: 2,
      effects: [
        {
          kind: 'choice',
          topic: 'feature',
          group: 'invocation',
          count: { 2: 2, 5: 1, 7: 1, 9: 1, 12: 1, 15: 1, 18: 1 },
          tradable: true,
          advised: BEST_INVOCATIONS,
          inOrder: true,
        },
      ],
    },
    'pact-boon': { level: 3, effects: [oneOf('pact', ['pact-of-the-chain', 'pact-of-the-tome'])] },
    'mystic-arcanum-6th-level': arcanum(11, 6),
    'mystic-arcanum-7th-level': arcanum(13, 7),
    'mystic-arcanum-8th-level': arcanum(15, 8),
    'mystic-arcanum-9th-level': arcanum(17, 9),
    'eldritch-master': { level: 20, effects: [ONCE_A_LONG_REST] },

    'dark-ones-blessing': {
      subclass: 'fiend',
      effects: [{ kind: 'number', amount: { modifier: 'charisma', perLevel: 1, min: 1 } }],
    },
    'dark-ones-own-luck': {
      level: 6,
      subclass: 'fiend',
      effects: [ONCE_A_SHORT_REST, { kind: 'dice', dice: '1d10' }],
    },
    'fiendish-resilience': {
      level: 10,
      subclass: 'fiend',
      effects: [{ kind: 'choice', topic: 'resistance', count: 1 }],
    },
    'hurl-through-hell': {
      level: 14,
      subclass: 'fiend',
      effects: [ONCE_A_LONG_REST, { kind: 'dice', dice: '10d10' }],
    },

    'pact-of-the-chain': {
      group: 'pact',
      effects: [{ kind: 'spells', spells: { 1: ['find-familiar'] }, use: 'ritual' }],
    },
    'pact-of-the-blade': { group: 'pact' },
    'pact-of-the-tome': {
      group: 'pact',
      effects: [
        { kind: 'choice', topic: 'spell', from: 'any', spellLevel: 0, as: 'bonus', count: 3 },
      ],
    },
    ...INVOCATIONS,
  },
  subclassEffects: {
    fiend: [
      {
        kind: 'spellList',
        spells: [
          'burning-hands',
          'command',
          'blindness-deafness',
          'scorching-ray',
          'fireball',
          'stinking-cloud',
          'fire-shield',
          'wall-of-fire',
          'flame-strike',
          'hallow',
        ],
      },
    ],
  },
} satisfies ClassRules;
