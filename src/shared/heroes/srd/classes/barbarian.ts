import type { ClassRules, Effect } from '../effects';
import { either, EXTRA_ATTACK, SUBCLASS, USUAL_IMPROVEMENTS } from './common';

const criticalDice = (amount: number): Effect => ({ kind: 'bonus', to: 'criticalDice', amount });

export const BARBARIAN = {
  start: [
    { kind: 'training', armor: ['light', 'medium', 'shield'], weapons: ['simple', 'martial'] },
    either('weapon', { greataxe: 1 }, 'martial-melee-weapons'),
    either('sidearm', { handaxe: 2 }, 'simple-weapons'),
    { kind: 'equipment', items: { javelin: 4, 'explorers-pack': 1 } },
  ],
  improvements: USUAL_IMPROVEMENTS,
  subclasses: ['berserker'],
  features: {
    rage: {
      effects: [
        {
          kind: 'resource',
          uses: { steps: { 1: 2, 3: 3, 6: 4, 12: 5, 17: 6 } },
          rest: 'long',
          unlimitedFrom: 20,
        },
        { kind: 'number', amount: { steps: { 1: 2, 9: 3, 16: 4 } } },
      ],
    },
    'barbarian-unarmored-defense': {
      effects: [{ kind: 'defense', base: 10, ability: 'constitution' }],
    },
    'reckless-attack': { level: 2 },
    'danger-sense': { level: 2 },
    'primal-path': { level: 3, effects: [SUBCLASS] },
    'barbarian-extra-attack': { level: 5, effects: [EXTRA_ATTACK] },
    'fast-movement': {
      level: 5,
      effects: [{ kind: 'bonus', to: 'speed', amount: 10, when: 'noHeavyArmor' }],
    },
    'feral-instinct': { level: 7 },
    'brutal-critical-1-die': { level: 9, effects: [criticalDice(1)] },
    'relentless-rage': { level: 11 },
    'brutal-critical-2-dice': {
      level: 13,
      replaces: 'brutal-critical-1-die',
      effects: [criticalDice(2)],
    },
    'persistent-rage': { level: 15 },
    'brutal-critical-3-dice': {
      level: 17,
      replaces: 'brutal-critical-2-dice',
      effects: [criticalDice(3)],
    },
    'indomitable-might': { level: 18 },
    'primal-champion': {
      level: 20,
      effects: [
        { kind: 'score', ability: 'strength', amount: 4, max: 24 },
        { kind: 'score', ability: 'constitution', amount: 4, max: 24 },
      ],
    },

    frenzy: { level: 3, subclass: 'berserker' },
    'mindless-rage': { level: 6, subclass: 'berserker' },
    'intimidating-presence': {
      level: 10,
      subclass: 'berserker',
      effects: [{ kind: 'difficulty', ability: 'charisma' }],
    },
    retaliation: { level: 14, subclass: 'berserker' },
  },
} satisfies ClassRules;
