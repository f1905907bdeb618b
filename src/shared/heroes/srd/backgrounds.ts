// What a background gives beyond its two skills. The SRD has only the acolyte, and lets a player
// put together another: the pasts are our own ways of doing that.
import type { BackgroundId } from '../backgrounds';
import { either, oneOf } from './classes/common';
import type { Bundle, Effect, Feature } from './effects';
import type { ToolId } from './equipment';

function languages(count: number): Effect {
  return { kind: 'choice', topic: 'language', key: 'background-languages', count };
}

function past(tool: ToolId | undefined, items: Bundle): Feature {
  const training: Effect = tool
    ? { kind: 'training', tools: [tool] }
    : { kind: 'choice', topic: 'tool', key: 'background-tool', count: 1 };
  return {
    group: 'past',
    effects: [
      training,
      languages(1),
      { kind: 'equipment', items: { ...items, pouch: 1 }, gold: 15 },
    ],
  };
}

const PASTS = {
  'past-caravan-guard': past('dice-set', { 'clothes-travelers': 1, 'dice-set': 1 }),
  'past-pathfinder': past('cartographers-tools', { 'clothes-travelers': 1, 'signal-whistle': 1 }),
  'past-scribe': past('calligraphers-supplies', {
    'clothes-common': 1,
    'ink-1-ounce-bottle': 1,
    'ink-pen': 1,
  }),
  'past-smuggler': past('forgery-kit', { 'clothes-common': 1, sack: 1 }),
  'past-strolling-player': past('disguise-kit', { 'clothes-costume': 1, 'mirror-steel': 1 }),
  'past-deckhand': past('navigators-tools', { 'clothes-common': 1, 'fishing-tackle': 1 }),
};

export const BACKGROUND_FEATURES = {
  'shelter-of-the-faithful': {},
  ...PASTS,
  /** The player picks the tool, and writes the rest. */
  'past-own': past(undefined, { 'clothes-common': 1 }),
} satisfies Record<string, Feature>;

interface BackgroundRules {
  features: readonly (keyof typeof BACKGROUND_FEATURES)[];
  start: readonly Effect[];
}

export const BACKGROUND_RULES: Record<BackgroundId, BackgroundRules> = {
  acolyte: {
    features: ['shelter-of-the-faithful'],
    start: [
      languages(2),
      either('background-symbol', 'holy-symbols'),
      {
        kind: 'equipment',
        items: { 'clothes-common': 1, vestments: 1, 'block-of-incense': 5, pouch: 1 },
        gold: 15,
      },
    ],
  },
  custom: { features: [], start: [{ ...oneOf('past', Object.keys(PASTS)), key: 'past' }] },
};
