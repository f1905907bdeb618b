// Prices before the player has sold anything. Only + − × ÷ are used, which every machine rounds alike.
import { PRICE_FACTORS, seasonOn, SEASONS, type Season } from '#shared/farm/calendar';
import { STARTS, type GoodId, type Setup } from '#shared/farm/catalog';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { at } from '#shared/lists';
import { Random } from '../random';
import { GOODS } from './goods';
import type { Cents } from './money';

const MAX_DRIFT = 0.15;
/** The drift heads for a new mark this often, in days. */
const DRIFT_PERIOD = 6;

/** What the calendar and the catalogue tell every player: a setup without its seed. */
export type Place = Omit<Setup, 'seed'>;

/** The catalogue's price, as this starting farm's neighbours pay it. */
export function usualPrice({ rules, start }: Place, good: GoodId): Cents {
  const { price, source } = GOODS[rules][good];
  return price * STARTS[start].prices[source];
}

export function seasonalPrice(place: Place, good: GoodId, season: Season): Cents {
  const { price, peak } = GOODS[place.rules][good];
  if (place.rules === 'classic') return price;
  const sincePeak = SEASONS.indexOf(season) - SEASONS.indexOf(peak);
  return usualPrice(place, good) * at(PRICE_FACTORS, (sincePeak + SEASONS.length) % SEASONS.length);
}

/** The seasonal price with the seed's drift. It depends on nothing that the player does. */
export function listPrice(setup: Setup, good: GoodId, day: number): Cents {
  const seasonal = seasonalPrice(setup, good, seasonOn(setup, day));
  if (setup.rules === 'classic') return seasonal;
  const period = Math.floor(day / DRIFT_PERIOD);
  const mark = (index: number): number =>
    (new Random(setup.seed, 'prices', good, index).fraction() * 2 - 1) * MAX_DRIFT;
  const progress = (day % DRIFT_PERIOD) / DRIFT_PERIOD;
  return seasonal * (1 + mark(period) * (1 - progress) + mark(period + 1) * progress);
}

/** The number of units whose sale in one day halves their average price. */
export function depthAt({ rules }: Place, level: number, good: GoodId): number {
  return GOODS[rules][good].bulk * at(RULE_SETS[rules].levels, level - 1).depth;
}
