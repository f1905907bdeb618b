import { DRAGONS, type DragonColor } from '../dragons';
import type { ClassRules, Effect, Feature } from '../effects';
import {
  cantrips,
  either,
  LIGHT_CROSSBOW,
  oneOf,
  spellsKnown,
  SUBCLASS,
  USUAL_IMPROVEMENTS,
} from './common';

function metamagic(count: number): Effect {
  const advised = ['quickened', 'twinned', 'empowered', 'subtle', 'heightened'].map(
    (name) => `metamagic-${name}-spell`,
  );
  return { kind: 'choice', topic: 'feature', group: 'metamagic', count, advised };
}

/** Most of the spells that an ancestor could strengthen are of fire. */
const FIERY = ['brass', 'gold', 'red'].map((color) => `dragon-ancestor-${color}---fire-damage`);

function ancestor(color: DragonColor): Feature {
  return { group: 'dragon-ancestor', effects: [{ kind: 'ancestry', type: DRAGONS[color].type }] };
}

export const SORCERER = {
  start: [
    { kind: 'training', weapons: ['dagger', 'dart', 'sling', 'quarterstaff', 'crossbow-light'] },
    either('weapon', LIGHT_CROSSBOW, 'simple-weapons'),
    either('focus', { 'component-pouch': 1 }, 'arcane-foci'),
    either('pack', { 'explorers-pack': 1 }, { 'dungeoneers-pack': 1 }),
    { kind: 'equipment', items: { dagger: 2 } },
  ],
  improvements: USUAL_IMPROVEMENTS,
  subclasses: ['draconic'],
  features: {
    'spellcasting-sorcerer': {
      effects: [
        { kind: 'spellcasting', ability: 'charisma', list: 'sorcerer', slots: 'full' },
        cantrips('sorcerer', { 1: 4, 4: 1, 10: 1 }),
        spellsKnown('sorcerer', { 1: 2 }, [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 15, 17]),
      ],
    },
    'sorcerous-origin': { effects: [SUBCLASS] },
    'font-of-magic': {
      level: 2,
      effects: [{ kind: 'resource', uses: { perLevel: 1 }, rest: 'long' }],
    },
    'flexible-casting-creating-spell-slots': { level: 2 },
    'flexible-casting-converting-spell-slot': { level: 2 },
    'metamagic-1': { level: 3, effects: [metamagic(2)] },
    'metamagic-2': { level: 10, replaces: 'metamagic-1', effects: [metamagic(1)] },
    'metamagic-3': { level: 17, replaces: 'metamagic-2', effects: [metamagic(1)] },
    'sorcerous-restoration': { level: 20 },

    'dragon-ancestor': {
      subclass: 'draconic',
      effects: [oneOf('dragon-ancestor', FIERY), { kind: 'training', languages: ['draconic'] }],
    },
    'draconic-resilience': {
      subclass: 'draconic',
      effects: [
        { kind: 'bonus', to: 'hitPoints', amount: { perLevel: 1 } },
        { kind: 'defense', base: 13 },
      ],
    },
    'elemental-affinity': {
      level: 6,
      subclass: 'draconic',
      effects: [{ kind: 'spellDamage', ability: 'charisma', only: 'ancestry' }],
    },
    'dragon-wings': { level: 14, subclass: 'draconic' },
    'draconic-presence': {
      level: 18,
      subclass: 'draconic',
      effects: [{ kind: 'difficulty', ability: 'charisma' }],
    },

    'metamagic-careful-spell': { group: 'metamagic' },
    'metamagic-distant-spell': { group: 'metamagic' },
    'metamagic-empowered-spell': { group: 'metamagic' },
    'metamagic-extended-spell': { group: 'metamagic' },
    'metamagic-heightened-spell': { group: 'metamagic' },
    'metamagic-quickened-spell': { group: 'metamagic' },
    'metamagic-subtle-spell': { group: 'metamagic' },
    'metamagic-twinned-spell': { group: 'metamagic' },

    'dragon-ancestor-black---acid-damage': ancestor('black'),
    'dragon-ancestor-blue---lightning-damage': ancestor('blue'),
    'dragon-ancestor-brass---fire-damage': ancestor('brass'),
    'dragon-ancestor-bronze---lightning-damage': ancestor('bronze'),
    'dragon-ancestor-copper---acid-damage': ancestor('copper'),
    'dragon-ancestor-gold---fire-damage': ancestor('gold'),
    'dragon-ancestor-green---poison-damage': ancestor('green'),
    'dragon-ancestor-red---fire-damage': ancestor('red'),
    'dragon-ancestor-silver---cold-damage': ancestor('silver'),
    'dragon-ancestor-white---cold-damage': ancestor('white'),
  },
} satisfies ClassRules;
