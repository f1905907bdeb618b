import type { Season } from '../calendar';

export const FORECAST_DAYS = 3;
/** A frost kills a crop, unless it is hardy, on the day that it is sown and on this many after. */
export const TENDER_DAYS = 3;

export interface WeatherRow {
  /** The days by which crops ripen. */
  growth: number;
  /** Percentages: the change in the cost of water, and in the yield of beds, pens and hives. */
  water: number;
  crop: number;
  pen: number;
  hive: number;
  killsSeedlings?: true;
}

// prettier-ignore
const ROWS = {
  sun:   { growth: 1, water:    0, crop:   0, pen:   0, hive:  20 },
  cloud: { growth: 1, water:  -50, crop:   0, pen:   0, hive:   0 },
  rain:  { growth: 2, water: -100, crop:   0, pen:   0, hive: -50 },
  heat:  { growth: 1, water:  100, crop: -40, pen:   0, hive:   0 },
  frost: { growth: 1, water:    0, crop: -40, pen:   0, hive: -50, killsSeedlings: true },
  snow:  { growth: 1, water: -100, crop: -20, pen: -30, hive:   0 },
} as const satisfies Record<string, WeatherRow>;

export type Weather = keyof typeof ROWS;
export const WEATHER: Record<Weather, WeatherRow> = ROWS;

/** How many days in twenty have each weather. */
export const CLIMATE: Record<Season, Partial<Record<Weather, number>>> = {
  spring: { sun: 8, cloud: 3, rain: 6, frost: 3 },
  summer: { sun: 8, cloud: 2, rain: 4, heat: 6 },
  autumn: { sun: 4, cloud: 5, rain: 8, frost: 3 },
  winter: { sun: 4, cloud: 4, frost: 4, snow: 8 },
};
