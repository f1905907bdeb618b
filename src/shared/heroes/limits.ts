export const MAX_HEROES_A_COMMAND = 100_000;
/** Rolls that house rules may be expected to turn down. */
export const MAX_TRIES_A_COMMAND = 1_000_000;
export const MAX_ROSTER_SIZE = 2_000;
export const MAX_PARTY_SIZE = 12;
export const MAX_NAME_LENGTH = 120;
export const MAX_ID_LENGTH = 64;
export const MAX_SHEETS_A_PDF = 200;
export const MAX_CARDS_A_PDF = 1_000;

export const SCORE_RANGE = { min: 3, max: 18 };
export const TOTAL_RANGE = { min: 6 * SCORE_RANGE.min, max: 6 * SCORE_RANGE.max };
export const MAX_SPREAD = TOTAL_RANGE.max - TOTAL_RANGE.min;

/** House rules that fewer than one roll in this many pass are refused. */
export const RAREST_PASS = 10_000;
