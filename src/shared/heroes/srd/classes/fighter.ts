import type { ClassRules } from '../effects';
import {
  either,
  EXTRA_ATTACK,
  fightingStyle,
  LIGHT_CROSSBOW,
  ONCE_A_LONG_REST,
  ONCE_A_SHORT_REST,
  oneOf,
  SUBCLASS,
} from './common';

const STYLE = oneOf('fighter-style', [
  'fighter-fighting-style-defense',
  'fighter-fighting-style-dueling',
]);

export const FIGHTER = {
  start: [
    {
      kind: 'training',
      armor: ['light', 'medium', 'heavy', 'shield'],
      weapons: ['simple', 'martial'],
    },
    either('armor', { 'leather-armor': 1, longbow: 1, arrow: 20 }, { 'chain-mail': 1 }),
    either('weapon', 'martial-weapons'),
    either('second', { shield: 1 }, 'martial-weapons'),
    either('sidearm', LIGHT_CROSSBOW, { handaxe: 2 }),
    either('pack', { 'dungeoneers-pack': 1 }, { 'explorers-pack': 1 }),
  ],
  improvements: [4, 6, 8, 12, 14, 16, 19],
  subclasses: ['champion'],
  features: {
    'fighter-fighting-style': { effects: [STYLE] },
    'second-wind': {
      effects: [ONCE_A_SHORT_REST, { kind: 'dice', dice: '1d10', plus: { perLevel: 1 } }],
    },
    'action-surge-1-use': { level: 2, effects: [ONCE_A_SHORT_REST] },
    'martial-archetype': { level: 3, effects: [SUBCLASS] },
    'extra-attack-1': { level: 5, effects: [EXTRA_ATTACK] },
    'indomitable-1-use': { level: 9, effects: [ONCE_A_LONG_REST] },
    'extra-attack-2': {
      level: 11,
      replaces: 'extra-attack-1',
      effects: [{ kind: 'attacks', count: 3 }],
    },
    'indomitable-2-uses': {
      level: 13,
      replaces: 'indomitable-1-use',
      effects: [{ kind: 'resource', uses: 2, rest: 'long' }],
    },
    'action-surge-2-uses': {
      level: 17,
      replaces: 'action-surge-1-use',
      effects: [{ kind: 'resource', uses: 2, rest: 'short' }],
    },
    'indomitable-3-uses': {
      level: 17,
      replaces: 'indomitable-2-uses',
      effects: [{ kind: 'resource', uses: 3, rest: 'long' }],
    },
    'extra-attack-3': {
      level: 20,
      replaces: 'extra-attack-2',
      effects: [{ kind: 'attacks', count: 4 }],
    },

    'improved-critical': {
      level: 3,
      subclass: 'champion',
      effects: [{ kind: 'critical', from: 19 }],
    },
    'remarkable-athlete': {
      level: 7,
      subclass: 'champion',
      effects: [
        {
          kind: 'halfProficiency',
          abilities: ['strength', 'dexterity', 'constitution'],
          round: 'up',
        },
      ],
    },
    'additional-fighting-style': { level: 10, subclass: 'champion', effects: [STYLE] },
    'superior-critical': {
      level: 15,
      subclass: 'champion',
      replaces: 'improved-critical',
      effects: [{ kind: 'critical', from: 18 }],
    },
    survivor: {
      level: 18,
      subclass: 'champion',
      effects: [{ kind: 'number', amount: { modifier: 'constitution', plus: 5 } }],
    },

    'fighter-fighting-style-archery': fightingStyle('fighter-style', 'archery'),
    'fighter-fighting-style-defense': fightingStyle('fighter-style', 'defense'),
    'fighter-fighting-style-dueling': fightingStyle('fighter-style', 'dueling'),
    'fighter-fighting-style-great-weapon-fighting': fightingStyle(
      'fighter-style',
      'great-weapon-fighting',
    ),
    'fighter-fighting-style-protection': fightingStyle('fighter-style', 'protection'),
    'fighter-fighting-style-two-weapon-fighting': fightingStyle(
      'fighter-style',
      'two-weapon-fighting',
    ),
  },
} satisfies ClassRules;
