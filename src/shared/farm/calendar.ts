import { at } from '../lists';

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

/** In Classic and Seasons. No rule set's year is longer. */
const SEASON_DAYS = 28;
export const YEAR_DAYS = SEASON_DAYS * SEASONS.length;

const SEASON_LENGTHS = { classic: SEASON_DAYS, seasons: SEASON_DAYS, homestead: 14 };

/** Anything that names its rule set, such as a farm's setup, state or view. */
interface Ruled {
  rules: keyof typeof SEASON_LENGTHS;
}

export const seasonDays = ({ rules }: Ruled): number => SEASON_LENGTHS[rules];
export const yearDays = (farm: Ruled): number => seasonDays(farm) * SEASONS.length;

/** What the season does to the cost of food and of water. */
export const UPKEEP_FACTORS: Record<Season, { animal: number; crop: number }> = {
  spring: { animal: 1, crop: 0.8 },
  summer: { animal: 0.8, crop: 1.4 },
  autumn: { animal: 1, crop: 0.8 },
  winter: { animal: 1.4, crop: 1.1 },
};

/** A good's price in its peak season, and in each of the three that follow. */
export const PRICE_FACTORS = [1.3, 1, 0.7, 1] as const;

export interface FarmDate {
  year: number;
  season: Season;
  dayOfSeason: number;
}

/** Day 1 is the first day of spring. */
export function seasonOn(farm: Ruled, day: number): Season {
  return at(SEASONS, Math.floor((day - 1) / seasonDays(farm)) % SEASONS.length);
}

export const nextSeason = (season: Season): Season =>
  at(SEASONS, (SEASONS.indexOf(season) + 1) % SEASONS.length);

export function dateOf(farm: Ruled, day: number): FarmDate {
  return {
    year: Math.ceil(day / yearDays(farm)),
    season: seasonOn(farm, day),
    dayOfSeason: ((day - 1) % seasonDays(farm)) + 1,
  };
}
