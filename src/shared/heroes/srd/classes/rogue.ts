import type { ClassRules, Effect } from '../effects';
import { either, ONCE_A_SHORT_REST, SUBCLASS } from './common';

const EXPERTISE: Effect = {
  kind: 'choice',
  topic: 'expertise',
  count: 2,
  tools: ['thieves-tools'],
};

/** One more die at every odd level. */
const SNEAK_ATTACK_DICE = Object.fromEntries(
  Array.from({ length: 10 }, (_, step) => [2 * step + 1, `${step + 1}d6`]),
);

export const ROGUE = {
  start: [
    {
      kind: 'training',
      armor: ['light'],
      weapons: ['simple', 'crossbow-hand', 'longsword', 'rapier', 'shortsword'],
      tools: ['thieves-tools'],
    },
    either('weapon', { rapier: 1 }, { shortsword: 1 }),
    either('sidearm', { shortbow: 1, arrow: 20, quiver: 1 }, { shortsword: 1 }),
    either('pack', { 'burglars-pack': 1 }, { 'dungeoneers-pack': 1 }, { 'explorers-pack': 1 }),
    { kind: 'equipment', items: { 'leather-armor': 1, dagger: 2, 'thieves-tools': 1 } },
  ],
  improvements: [4, 8, 10, 12, 16, 19],
  subclasses: ['thief'],
  features: {
    'rogue-expertise-1': { effects: [EXPERTISE] },
    'sneak-attack': { effects: [{ kind: 'dice', dice: SNEAK_ATTACK_DICE }] },
    'thieves-cant': {},
    'cunning-action': { level: 2 },
    'roguish-archetype': { level: 3, effects: [SUBCLASS] },
    'uncanny-dodge': { level: 5 },
    'rogue-expertise-2': { level: 6, replaces: 'rogue-expertise-1', effects: [EXPERTISE] },
    'rogue-evasion': { level: 7 },
    'reliable-talent': { level: 11, effects: [{ kind: 'perk', perk: 'reliableChecks' }] },
    blindsense: { level: 14, effects: [{ kind: 'sense', sense: 'blindsense', feet: 10 }] },
    'slippery-mind': { level: 15, effects: [{ kind: 'training', saves: ['wisdom'] }] },
    elusive: { level: 18 },
    'stroke-of-luck': { level: 20, effects: [ONCE_A_SHORT_REST] },

    'fast-hands': { level: 3, subclass: 'thief' },
    'second-story-work': { level: 3, subclass: 'thief' },
    'supreme-sneak': { level: 9, subclass: 'thief' },
    'use-magic-device': { level: 13, subclass: 'thief' },
    'thiefs-reflexes': { level: 17, subclass: 'thief' },
  },
} satisfies ClassRules;
