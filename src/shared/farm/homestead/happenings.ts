// What may happen, about once a week. The last choice is free, and is taken if the day ends first.
import { SEASONS, type Season } from '../calendar';
import type { Boost } from './perks';

export interface ChoiceRow {
  /** In purses of the farm's level. A cost is negative. */
  coins?: number;
  boost?: Boost & { days: number };
  /** Every crop ripens by this many days at once. */
  growth?: number;
  /** Buys what the most pressing order lacks, for this share of what the order pays for it. */
  supplies?: number;
}

// prettier-ignore
const CHOICE_ROWS = {
  stall:      { coins: -0.4, boost: { knack: 'prices',   amount:   30, days: 2 } },
  show:       { coins:  0.5, boost: { knack: 'animal',   amount: -100, days: 1 } },
  watchman:   { coins: -0.4 },
  letItProwl: {              boost: { knack: 'animal',   amount:  -35, days: 4 } },
  fertiliser: { coins: -0.5, boost: { knack: 'crop',     amount:   35, days: 4 } },
  wares:      { supplies: 0.9 },
  bonfires:   { coins: -0.5 },
  endure:     {              boost: { knack: 'crop',     amount:  -50, days: 3 } },
  weeding:    { coins: -0.3, growth: 3 },
  shifts:     { coins: -0.3, boost: { knack: 'workshop', amount:   50, days: 4 } },
  gift:       { coins: -0.3, boost: { knack: 'orders',   amount:   30, days: 5 } },
  garlands:   { coins:  0.6, boost: { knack: 'crop',     amount:  -50, days: 2 } },
  decline:    {},
} as const satisfies Record<string, ChoiceRow>;

export type ChoiceId = keyof typeof CHOICE_ROWS;
export const CHOICES: Record<ChoiceId, ChoiceRow> = CHOICE_ROWS;

interface HappeningRow {
  seasons: readonly Season[];
  choices: readonly ChoiceId[];
}

// prettier-ignore
const ROWS = {
  fair:   { seasons: SEASONS,                        choices: ['stall', 'show', 'decline'] },
  fox:    { seasons: ['summer', 'autumn', 'winter'], choices: ['watchman', 'letItProwl'] },
  pedlar: { seasons: SEASONS,                        choices: ['fertiliser', 'wares', 'decline'] },
  frost:  { seasons: ['spring', 'autumn'],           choices: ['bonfires', 'endure'] },
  hands:  { seasons: ['summer', 'autumn'],           choices: ['weeding', 'shifts', 'decline'] },
  feast:  { seasons: ['spring', 'summer', 'winter'], choices: ['gift', 'garlands', 'decline'] },
} as const satisfies Record<string, HappeningRow>;

export type HappeningId = keyof typeof ROWS;
export const HAPPENINGS: Record<HappeningId, HappeningRow> = ROWS;
