import { ABILITIES } from '../../abilities';
import type { ClassRules, Effect } from '../effects';
import { cantrips, either, spellsKnown, SUBCLASS, USUAL_IMPROVEMENTS } from './common';

const EXPERTISE: Effect = { kind: 'choice', topic: 'expertise', count: 2 };

function inspiration(dice: string): Effect[] {
  return [
    { kind: 'resource', uses: { modifier: 'charisma', min: 1 }, rest: 'long', shortRestFrom: 5 },
    { kind: 'dice', dice },
  ];
}

function secrets(as: 'known' | 'bonus'): Effect {
  return { kind: 'choice', topic: 'spell', from: 'any', orCantrips: true, as, count: 2 };
}

export const BARD = {
  start: [
    {
      kind: 'training',
      armor: ['light'],
      weapons: ['simple', 'crossbow-hand', 'longsword', 'rapier', 'shortsword'],
    },
    { kind: 'choice', topic: 'tool', key: 'tools', count: 3, groups: ['musical-instruments'] },
    either('weapon', { rapier: 1 }, { longsword: 1 }, 'simple-weapons'),
    either('pack', { 'entertainers-pack': 1 }, { 'diplomats-pack': 1 }),
    either('instrument', 'musical-instruments'),
    { kind: 'equipment', items: { 'leather-armor': 1, dagger: 1 } },
  ],
  improvements: USUAL_IMPROVEMENTS,
  subclasses: ['lore'],
  features: {
    'spellcasting-bard': {
      effects: [
        { kind: 'spellcasting', ability: 'charisma', list: 'bard', slots: 'full', rituals: true },
        cantrips('bard', { 1: 2, 4: 1, 10: 1 }),
        // The spells of levels 10, 14 and 18 are the magical secrets.
        spellsKnown('bard', { 1: 4 }, [2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17]),
      ],
    },
    'bardic-inspiration-d6': { effects: inspiration('1d6') },
    'jack-of-all-trades': {
      level: 2,
      effects: [{ kind: 'halfProficiency', abilities: ABILITIES, round: 'down' }],
    },
    'song-of-rest-d6': { level: 2, effects: [{ kind: 'dice', dice: '1d6' }] },
    'bard-college': { level: 3, effects: [SUBCLASS] },
    'bard-expertise-1': { level: 3, effects: [EXPERTISE] },
    'bardic-inspiration-d8': {
      level: 5,
      replaces: 'bardic-inspiration-d6',
      effects: inspiration('1d8'),
    },
    'font-of-inspiration': { level: 5 },
    countercharm: { level: 6 },
    'song-of-rest-d8': {
      level: 9,
      replaces: 'song-of-rest-d6',
      effects: [{ kind: 'dice', dice: '1d8' }],
    },
    'bardic-inspiration-d10': {
      level: 10,
      replaces: 'bardic-inspiration-d8',
      effects: inspiration('1d10'),
    },
    'bard-expertise-2': { level: 10, replaces: 'bard-expertise-1', effects: [EXPERTISE] },
    'magical-secrets-1': { level: 10, effects: [secrets('known')] },
    'song-of-rest-d10': {
      level: 13,
      replaces: 'song-of-rest-d8',
      effects: [{ kind: 'dice', dice: '1d10' }],
    },
    'magical-secrets-2': { level: 14, replaces: 'magical-secrets-1', effects: [secrets('known')] },
    'bardic-inspiration-d12': {
      level: 15,
      replaces: 'bardic-inspiration-d10',
      effects: inspiration('1d12'),
    },
    'song-of-rest-d12': {
      level: 17,
      replaces: 'song-of-rest-d10',
      effects: [{ kind: 'dice', dice: '1d12' }],
    },
    'magical-secrets-3': { level: 18, replaces: 'magical-secrets-2', effects: [secrets('known')] },
    'superior-inspiration': { level: 20 },

    'bonus-proficiencies': {
      level: 3,
      subclass: 'lore',
      effects: [{ kind: 'choice', topic: 'skill', count: 3 }],
    },
    'cutting-words': { level: 3, subclass: 'lore' },
    'additional-magical-secrets': { level: 6, subclass: 'lore', effects: [secrets('bonus')] },
    'peerless-skill': { level: 14, subclass: 'lore' },
  },
} satisfies ClassRules;
