import type { PerkId } from '../raid/perks';

export const DAYS = 48;
export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];
const DAYS_A_SEASON = DAYS / SEASONS.length;
export const FIRST_OF_WINTER = DAYS - DAYS_A_SEASON + 1;

export function seasonOf(day: number): Season {
  return SEASONS[Math.ceil(day / DAYS_A_SEASON) - 1] ?? 'winter';
}

export const DAYS_A_RAID = 6;
/** How many days before a raid the scouts come back. */
export const SCOUTS_LEAD = 4;

export interface RaidRow {
  threat: number;
  hasChief?: true;
  /** Every raider's. The field holds only six, so late raids grow tougher more than larger. */
  rank?: PerkId;
}

/** The threat goes by the date alone, so that doing well never makes the year harder. */
export const RAIDS: readonly RaidRow[] = [
  { threat: 4 },
  { threat: 5 },
  { threat: 9 },
  { threat: 14, rank: 'seasoned', hasChief: true },
  { threat: 16, rank: 'veteran' },
  { threat: 17, rank: 'veteran' },
  { threat: 18, rank: 'dread' },
  { threat: 26, rank: 'dread', hasChief: true },
];

/** The day of the raid that is next to come. It comes at dusk, so today's counts. */
export function raidDayFrom(day: number): number {
  return Math.ceil(day / DAYS_A_RAID) * DAYS_A_RAID;
}
