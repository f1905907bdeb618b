// What a level brings to every class alike.
import type { Steps } from './effects';

export const PROFICIENCY_BONUS: Steps<number> = { 1: 2, 5: 3, 9: 4, 13: 5, 17: 6 };

/** The points that each level takes, from the first. */
export const EXPERIENCE = [
  0, 300, 900, 2_700, 6_500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000,
  140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000,
];

/** A full caster's slots, from the first spell level up. A half caster has those of half its level. */
export const SLOTS: Steps<readonly number[]> = {
  1: [2],
  2: [3],
  3: [4, 2],
  4: [4, 3],
  5: [4, 3, 2],
  6: [4, 3, 3],
  7: [4, 3, 3, 1],
  8: [4, 3, 3, 2],
  9: [4, 3, 3, 3, 1],
  10: [4, 3, 3, 3, 2],
  11: [4, 3, 3, 3, 2, 1],
  13: [4, 3, 3, 3, 2, 1, 1],
  15: [4, 3, 3, 3, 2, 1, 1, 1],
  17: [4, 3, 3, 3, 2, 1, 1, 1, 1],
  18: [4, 3, 3, 3, 3, 1, 1, 1, 1],
  19: [4, 3, 3, 3, 3, 2, 1, 1, 1],
  20: [4, 3, 3, 3, 3, 2, 2, 1, 1],
};

export const PACT_SLOTS: Steps<readonly number[]> = {
  1: [1],
  2: [2],
  3: [0, 2],
  5: [0, 0, 2],
  7: [0, 0, 0, 2],
  9: [0, 0, 0, 0, 2],
  11: [0, 0, 0, 0, 3],
  17: [0, 0, 0, 0, 4],
};

export const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** With no armour, before the dexterity modifier. */
export const BASE_ARMOR_CLASS = 10;
export const BASE_PASSIVE_CHECK = 10;
/** Of a save, before the proficiency bonus and a modifier. */
export const BASE_DIFFICULTY = 8;

/** No improvement raises a score above this. */
export const MAX_SCORE = 20;
