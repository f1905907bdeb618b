import type { ClassRules, Effect } from '../effects';
import { cantrips, either, ONCE_A_LONG_REST, SUBCLASS, USUAL_IMPROVEMENTS } from './common';

/** Six in the spellbook to begin with, and two more at each level. */
const NEW_SPELLS = Object.fromEntries(
  Array.from({ length: 20 }, (_, before) => [before + 1, before === 0 ? 6 : 2]),
);

function mastery(spellLevel: number): Effect {
  return {
    kind: 'choice',
    topic: 'spell',
    key: `mastery-${spellLevel}`,
    from: 'spellbook',
    spellLevel,
    as: 'mastered',
    use: 'atWill',
    count: 1,
  };
}

export const WIZARD = {
  start: [
    { kind: 'training', weapons: ['dagger', 'dart', 'sling', 'quarterstaff', 'crossbow-light'] },
    either('weapon', { quarterstaff: 1 }, { dagger: 1 }),
    either('focus', { 'component-pouch': 1 }, 'arcane-foci'),
    either('pack', { 'scholars-pack': 1 }, { 'explorers-pack': 1 }),
    { kind: 'equipment', items: { spellbook: 1 } },
  ],
  improvements: USUAL_IMPROVEMENTS,
  subclasses: ['evocation'],
  features: {
    'spellcasting-wizard': {
      effects: [
        {
          kind: 'spellcasting',
          ability: 'intelligence',
          list: 'wizard',
          slots: 'full',
          prepares: { perLevel: 1, from: 'spellbook' },
          rituals: true,
        },
        cantrips('wizard', { 1: 3, 4: 1, 10: 1 }),
        {
          kind: 'choice',
          topic: 'spell',
          key: 'spells',
          from: 'wizard',
          as: 'spellbook',
          count: NEW_SPELLS,
        },
      ],
    },
    'arcane-recovery': {
      effects: [ONCE_A_LONG_REST, { kind: 'number', amount: { perLevel: 0.5 } }],
    },
    'arcane-tradition': { level: 2, effects: [SUBCLASS] },
    'spell-mastery': { level: 18, effects: [mastery(1), mastery(2)] },
    'signature-spell': {
      level: 20,
      effects: [
        {
          kind: 'choice',
          topic: 'spell',
          from: 'spellbook',
          spellLevel: 3,
          as: 'bonus',
          use: 'shortRest',
          count: 2,
        },
      ],
    },

    'evocation-savant': { level: 2, subclass: 'evocation' },
    'sculpt-spells': { level: 2, subclass: 'evocation' },
    'potent-cantrip': { level: 6, subclass: 'evocation' },
    'empowered-evocation': {
      level: 10,
      subclass: 'evocation',
      effects: [{ kind: 'spellDamage', ability: 'intelligence', only: 'evocation' }],
    },
    overchannel: { level: 14, subclass: 'evocation' },
  },
} satisfies ClassRules;
