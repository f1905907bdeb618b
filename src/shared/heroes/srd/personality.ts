// Our own tables, written to suit any adventurer. The lines themselves are in the texts.
import { ALIGNMENTS, type Alignment } from './alignments';

export const PERSONALITY_TRAITS = [
  'names-things',
  'counts-exits',
  'hums',
  'proverbs',
  'cook',
  'wagers',
  'diary',
  'early-riser',
  'blunt',
  'courteous',
  'pebbles',
  'tall-tales',
  'animals',
  'haggler',
  'omens',
  'tinkerer',
  'jokes',
  'quiet',
  'questions',
  'tidy',
  'sleeper',
  'nicknames',
  'planner',
  'stargazer',
] as const;

const LAWFUL = ['lawful-good', 'lawful-neutral', 'lawful-evil'] as const;
const CHAOTIC = ['chaotic-good', 'chaotic-neutral', 'chaotic-evil'] as const;
const GOOD = ['lawful-good', 'neutral-good', 'chaotic-good'] as const;
const EVIL = ['lawful-evil', 'neutral-evil', 'chaotic-evil'] as const;
const NEUTRAL = ['lawful-neutral', 'neutral', 'chaotic-neutral'] as const;

/** Each ideal, with the alignments that it suits. */
export const IDEALS = {
  mercy: GOOD,
  shelter: GOOD,
  honor: LAWFUL,
  order: LAWFUL,
  freedom: CHAOTIC,
  daring: CHAOTIC,
  power: EVIL,
  profit: EVIL,
  balance: NEUTRAL,
  fellowship: NEUTRAL,
  mastery: ALIGNMENTS,
  discovery: ALIGNMENTS,
} as const satisfies Record<string, readonly Alignment[]>;

export const BONDS = [
  'sibling',
  'village',
  'mentor',
  'debt',
  'letter',
  'rival',
  'heirloom',
  'old-company',
  'child',
  'inn',
  'stranger',
  'map',
  'family-name',
  'sweetheart',
  'key',
  'companions',
] as const;

export const FLAWS = [
  'dares',
  'spendthrift',
  'grudges',
  'flattery',
  'secrets',
  'stubborn',
  'closed-doors',
  'dark',
  'boasts',
  'suspicious',
  'drink',
  'last-word',
  'shiny',
  'no-help',
  'promises',
  'temper',
] as const;

export type PersonalityTraitId = (typeof PERSONALITY_TRAITS)[number];
export type IdealId = keyof typeof IDEALS;
export type BondId = (typeof BONDS)[number];
export type FlawId = (typeof FLAWS)[number];
