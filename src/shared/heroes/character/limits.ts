export const MAX_LEVEL = 20;

/** In characters. A name has the limit of a hero's. */
export const MAX_NOTES_LENGTH = 10_000;
export const MAX_TEXT_LENGTH = 2_000;

/** Of each kind: items, spells and features. */
export const MAX_OWN_ENTRIES = 100;
export const MAX_POSSESSIONS = 300;
export const MAX_SPELLS_LISTED = 450;
export const MAX_OVERRIDES = 100;
export const MAX_PICKS = 12;
export const MAX_PERSONALITY_TRAITS = 2;

/** Of one coin or item, and of experience points. */
export const MAX_COUNT = 9_999_999;
/** Of an override, a bonus or one blow. */
export const MAX_FIGURE = 9_999;

export const DEATH_SAVES = 3;
export const MAX_EXHAUSTION = 6;
