import type { ClassRules, Effect, Feature } from '../effects';
import type { SpellId } from '../spells';
import {
  cantrips,
  either,
  LIGHT_CROSSBOW,
  ONCE_A_LONG_REST,
  SUBCLASS,
  USUAL_IMPROVEMENTS,
} from './common';

const channels = (uses: number): Effect => ({ kind: 'resource', uses, rest: 'short' });

function domainSpells(level: number, spells: SpellId[], replaces?: string): Feature {
  return {
    level,
    subclass: 'life',
    replaces,
    effects: [{ kind: 'spells', spells: { [level]: spells } }],
  };
}

export const CLERIC = {
  start: [
    { kind: 'training', armor: ['light', 'medium', 'shield'], weapons: ['simple'] },
    either('weapon', { warhammer: 1 }, { mace: 1 }),
    either('armor', { 'leather-armor': 1 }, { 'scale-mail': 1 }, { 'chain-mail': 1 }),
    either('sidearm', LIGHT_CROSSBOW, 'simple-weapons'),
    either('pack', { 'priests-pack': 1 }, { 'explorers-pack': 1 }),
    either('focus', 'holy-symbols'),
    { kind: 'equipment', items: { shield: 1 } },
  ],
  improvements: USUAL_IMPROVEMENTS,
  subclasses: ['life'],
  features: {
    'spellcasting-cleric': {
      effects: [
        {
          kind: 'spellcasting',
          ability: 'wisdom',
          list: 'cleric',
          slots: 'full',
          prepares: { perLevel: 1, from: 'list' },
          rituals: true,
        },
        cantrips('cleric', { 1: 3, 4: 1, 10: 1 }),
      ],
    },
    'divine-domain': { effects: [SUBCLASS] },
    'channel-divinity-1-rest': { level: 2, effects: [channels(1)] },
    'channel-divinity-turn-undead': {
      level: 2,
      effects: [{ kind: 'difficulty', ability: 'wisdom' }],
    },
    'destroy-undead-cr-1-2-or-below': { level: 5 },
    'channel-divinity-2-rest': {
      level: 6,
      replaces: 'channel-divinity-1-rest',
      effects: [channels(2)],
    },
    'destroy-undead-cr-1-or-below': { level: 8, replaces: 'destroy-undead-cr-1-2-or-below' },
    'divine-intervention': {
      level: 10,
      effects: [ONCE_A_LONG_REST, { kind: 'dice', dice: '1d100' }],
    },
    'destroy-undead-cr-2-or-below': { level: 11, replaces: 'destroy-undead-cr-1-or-below' },
    'destroy-undead-cr-3-or-below': { level: 14, replaces: 'destroy-undead-cr-2-or-below' },
    'destroy-undead-cr-4-or-below': { level: 17, replaces: 'destroy-undead-cr-3-or-below' },
    'channel-divinity-3-rest': {
      level: 18,
      replaces: 'channel-divinity-2-rest',
      effects: [channels(3)],
    },
    'divine-intervention-improvement': { level: 20 },

    'bonus-proficiency': { subclass: 'life', effects: [{ kind: 'training', armor: ['heavy'] }] },
    'disciple-of-life': { subclass: 'life', effects: [{ kind: 'spellHealing', amount: 2 }] },
    'domain-spells-1': domainSpells(1, ['bless', 'cure-wounds']),
    'channel-divinity-preserve-life': {
      level: 2,
      subclass: 'life',
      effects: [{ kind: 'number', amount: { perLevel: 5 } }],
    },
    'domain-spells-2': domainSpells(
      3,
      ['lesser-restoration', 'spiritual-weapon'],
      'domain-spells-1',
    ),
    'domain-spells-3': domainSpells(5, ['beacon-of-hope', 'revivify'], 'domain-spells-2'),
    'blessed-healer': { level: 6, subclass: 'life' },
    'domain-spells-4': domainSpells(7, ['death-ward', 'guardian-of-faith'], 'domain-spells-3'),
    'divine-strike': {
      level: 8,
      subclass: 'life',
      effects: [{ kind: 'dice', dice: { 8: '1d8', 14: '2d8' } }],
    },
    'domain-spells-5': domainSpells(9, ['mass-cure-wounds', 'raise-dead'], 'domain-spells-4'),
    'supreme-healing': { level: 17, subclass: 'life' },
  },
} satisfies ClassRules;
