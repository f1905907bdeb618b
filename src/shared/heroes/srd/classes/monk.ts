import { ABILITIES } from '../../abilities';
import type { ClassRules, Effect } from '../effects';
import { either, EXTRA_ATTACK, ONCE_A_LONG_REST, SUBCLASS, USUAL_IMPROVEMENTS } from './common';

const MARTIAL_ARTS_DICE = { 1: '1d4', 5: '1d6', 11: '1d8', 17: '1d10' };
const KI_SAVE: Effect = { kind: 'difficulty', ability: 'wisdom' };

export const MONK = {
  start: [
    { kind: 'training', weapons: ['simple', 'shortsword'] },
    {
      kind: 'choice',
      topic: 'tool',
      key: 'tools',
      count: 1,
      groups: ['artisans-tools', 'musical-instruments'],
    },
    either('weapon', { shortsword: 1 }, 'simple-weapons'),
    either('pack', { 'explorers-pack': 1 }, { 'dungeoneers-pack': 1 }),
    { kind: 'equipment', items: { dart: 10 } },
  ],
  improvements: USUAL_IMPROVEMENTS,
  subclasses: ['open-hand'],
  features: {
    'monk-unarmored-defense': {
      effects: [{ kind: 'defense', base: 10, ability: 'wisdom', when: 'noArmorOrShield' }],
    },
    'martial-arts': {
      effects: [
        { kind: 'martialArts', dice: MARTIAL_ARTS_DICE },
        { kind: 'dice', dice: MARTIAL_ARTS_DICE },
      ],
    },
    ki: {
      level: 2,
      effects: [{ kind: 'resource', uses: { perLevel: 1 }, rest: 'short' }, KI_SAVE],
    },
    'flurry-of-blows': { level: 2 },
    'patient-defense': { level: 2 },
    'step-of-the-wind': { level: 2 },
    'unarmored-movement-1': {
      level: 2,
      effects: [
        {
          kind: 'bonus',
          to: 'speed',
          amount: { steps: { 2: 10, 6: 15, 10: 20, 14: 25, 18: 30 } },
          when: 'noArmorOrShield',
        },
      ],
    },
    'monastic-tradition': { level: 3, effects: [SUBCLASS] },
    'deflect-missiles': {
      level: 3,
      effects: [{ kind: 'dice', dice: '1d10', plus: { modifier: 'dexterity', perLevel: 1 } }],
    },
    'slow-fall': { level: 4, effects: [{ kind: 'number', amount: { perLevel: 5 } }] },
    'monk-extra-attack': { level: 5, effects: [EXTRA_ATTACK] },
    'stunning-strike': { level: 5, effects: [KI_SAVE] },
    'ki-empowered-strikes': { level: 6 },
    'monk-evasion': { level: 7 },
    'stillness-of-mind': { level: 7 },
    'unarmored-movement-2': { level: 9 },
    'purity-of-body': { level: 10, effects: [{ kind: 'immunity', to: 'poison' }] },
    'tongue-of-the-sun-and-moon': { level: 13 },
    'diamond-soul': { level: 14, effects: [{ kind: 'training', saves: ABILITIES }] },
    'monk-timeless-body': { level: 15 },
    'empty-body': { level: 18 },
    'perfect-self': { level: 20 },

    'open-hand-technique': { level: 3, subclass: 'open-hand', effects: [KI_SAVE] },
    'wholeness-of-body': {
      level: 6,
      subclass: 'open-hand',
      effects: [ONCE_A_LONG_REST, { kind: 'number', amount: { perLevel: 3 } }],
    },
    tranquility: { level: 11, subclass: 'open-hand', effects: [KI_SAVE] },
    'quivering-palm': {
      level: 17,
      subclass: 'open-hand',
      effects: [KI_SAVE, { kind: 'dice', dice: '10d10' }],
    },
  },
} satisfies ClassRules;
