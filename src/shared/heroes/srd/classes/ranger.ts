import type { ClassRules, Effect } from '../effects';
import { ENEMIES, TERRAINS } from '../words';
import {
  either,
  EXTRA_ATTACK,
  fightingStyle,
  oneOf,
  spellsKnown,
  SUBCLASS,
  USUAL_IMPROVEMENTS,
} from './common';

const BEST_STYLES = ['ranger-fighting-style-archery', 'ranger-fighting-style-dueling'];
const TERRAIN: Effect = { kind: 'choice', topic: 'terrain', from: TERRAINS, count: 1 };
const FAVORED_ENEMY: Effect[] = [
  { kind: 'choice', topic: 'enemy', from: ENEMIES, count: 1 },
  { kind: 'choice', topic: 'language', key: 'enemy-language', count: 1 },
];

export const RANGER = {
  start: [
    { kind: 'training', armor: ['light', 'medium', 'shield'], weapons: ['simple', 'martial'] },
    either('armor', { 'leather-armor': 1 }, { 'scale-mail': 1 }),
    { ...either('weapon', { shortsword: 2 }, 'simple-melee-weapons'), each: 2 },
    either('pack', { 'explorers-pack': 1 }, { 'dungeoneers-pack': 1 }),
    { kind: 'equipment', items: { longbow: 1, arrow: 20, quiver: 1 } },
  ],
  improvements: USUAL_IMPROVEMENTS,
  subclasses: ['hunter'],
  features: {
    'favored-enemy-1-type': { effects: FAVORED_ENEMY },
    'natural-explorer-1-terrain-type': { effects: [TERRAIN] },
    'ranger-fighting-style': {
      level: 2,
      effects: [{ ...oneOf('ranger-style', BEST_STYLES), inOrder: true }],
    },
    'spellcasting-ranger': {
      level: 2,
      effects: [
        { kind: 'spellcasting', ability: 'wisdom', list: 'ranger', slots: 'half' },
        spellsKnown('ranger', { 2: 2 }, [3, 5, 7, 9, 11, 13, 15, 17, 19]),
      ],
    },
    'ranger-archetype': { level: 3, effects: [SUBCLASS] },
    'primeval-awareness': { level: 3 },
    'ranger-extra-attack': { level: 5, effects: [EXTRA_ATTACK] },
    'favored-enemy-2-types': { level: 6, replaces: 'favored-enemy-1-type', effects: FAVORED_ENEMY },
    'natural-explorer-2-terrain-types': {
      level: 6,
      replaces: 'natural-explorer-1-terrain-type',
      effects: [TERRAIN],
    },
    'ranger-lands-stride': { level: 8 },
    'natural-explorer-3-terrain-types': {
      level: 10,
      replaces: 'natural-explorer-2-terrain-types',
      effects: [TERRAIN],
    },
    'hide-in-plain-sight': { level: 10 },
    'favored-enemy-3-enemies': {
      level: 14,
      replaces: 'favored-enemy-2-types',
      effects: FAVORED_ENEMY,
    },
    vanish: { level: 14 },
    'feral-senses': { level: 18 },
    'foe-slayer': { level: 20, effects: [{ kind: 'number', amount: { modifier: 'wisdom' } }] },

    'hunters-prey': {
      level: 3,
      subclass: 'hunter',
      effects: [oneOf('hunters-prey', ['hunters-prey-colossus-slayer'])],
    },
    'hunters-prey-colossus-slayer': {
      group: 'hunters-prey',
      effects: [{ kind: 'dice', dice: '1d8' }],
    },
    'hunters-prey-giant-killer': { group: 'hunters-prey' },
    'hunters-prey-horde-breaker': { group: 'hunters-prey' },
    'defensive-tactics': { level: 7, subclass: 'hunter', effects: [oneOf('defensive-tactics')] },
    'defensive-tactics-escape-the-horde': { group: 'defensive-tactics' },
    'defensive-tactics-multiattack-defense': { group: 'defensive-tactics' },
    'defensive-tactics-steel-will': { group: 'defensive-tactics' },
    multiattack: {
      level: 11,
      subclass: 'hunter',
      effects: [oneOf('multiattack', ['multiattack-volley'])],
    },
    'multiattack-volley': { group: 'multiattack' },
    'multiattack-whirlwind-attack': { group: 'multiattack' },
    'superior-hunters-defense': {
      level: 15,
      subclass: 'hunter',
      effects: [oneOf('superior-hunters-defense')],
    },
    'superior-hunters-defense-evasion': { group: 'superior-hunters-defense' },
    'superior-hunters-defense-stand-against-the-tide': { group: 'superior-hunters-defense' },
    'superior-hunters-defense-uncanny-dodge': { group: 'superior-hunters-defense' },

    'ranger-fighting-style-archery': fightingStyle('ranger-style', 'archery'),
    'ranger-fighting-style-defense': fightingStyle('ranger-style', 'defense'),
    'ranger-fighting-style-dueling': fightingStyle('ranger-style', 'dueling'),
    'ranger-fighting-style-two-weapon-fighting': fightingStyle(
      'ranger-style',
      'two-weapon-fighting',
    ),
  },
} satisfies ClassRules;
