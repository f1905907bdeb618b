// What the seed decides. Each draw has its own stream, so nothing that a player does can shift one.
import { dateOf, seasonDays, seasonOn } from '#shared/farm/calendar';
import { entriesOf, idsOf, type Counts } from '#shared/farm/catalog';
import { neighboursOf, PLOTS } from '#shared/farm/grid';
import { HAPPENINGS, type HappeningId } from '#shared/farm/homestead/happenings';
import { PERKS, PERKS_OFFERED, type PerkId } from '#shared/farm/homestead/perks';
import type { Soil } from '#shared/farm/homestead/tables';
import { CLIMATE, type Weather } from '#shared/farm/homestead/weather';
import { at } from '#shared/lists';
import { Random } from '../../random';
import { PLACE } from './things';

const SOIL_SHARES: Counts<Soil> = { loam: 5, clay: 4, sand: 4, meadow: 5, stony: 2 };
/** How often a plot takes the soil of one beside it, which makes patches. */
const PATCHINESS = 0.35;
/** A new farm's first sowing is safe from frost. */
const MILD_DAYS = 5;
const WEEK = 7;
/** A happening falls on one of these days of its week. */
const HAPPENING_DAYS = [4, 5, 6];

function bagOf<Id extends string>(shares: Counts<Id>): Id[] {
  return entriesOf(shares).flatMap(([id, count]) => Array<Id>(count).fill(id));
}

export function soilsOf(seed: string): Soil[] {
  const random = new Random(seed, 'soils');
  const bag = bagOf(SOIL_SHARES);
  const soils: Soil[] = [];
  for (const plot of PLOTS) {
    const laid = neighboursOf(plot).filter((other) => other < plot);
    const spreads = laid.length > 0 && random.fraction() < PATCHINESS;
    soils.push(spreads ? at(soils, random.pick(laid)) : random.pick(bag));
  }
  return soils;
}

export function weatherOn(seed: string, day: number): Weather {
  const weather = new Random(seed, 'weather', day).pick(bagOf(CLIMATE[seasonOn(PLACE, day)]));
  return weather === 'frost' && day <= MILD_DAYS ? 'cloud' : weather;
}

export interface Happening {
  id: HappeningId;
  /** What its sums are multiplied by this time. */
  luck: number;
}

/** No season has the same one twice. */
export function happeningOn(seed: string, day: number): Happening | undefined {
  const week = Math.floor((day - 1) / WEEK);
  const random = new Random(seed, 'happenings', week);
  if (day !== week * WEEK + random.pick(HAPPENING_DAYS)) return undefined;
  const { year, season } = dateOf(PLACE, day);
  const possible = idsOf(HAPPENINGS).filter((id) => HAPPENINGS[id].seasons.includes(season));
  const deck = new Random(seed, 'happenings', year, season).shuffled(possible);
  return { id: at(deck, week % (seasonDays(PLACE) / WEEK)), luck: 0.6 + 0.8 * random.fraction() };
}

export function perksAfter(seed: string, taken: readonly PerkId[]): PerkId[] {
  const deck = new Random(seed, 'perks', taken.length).shuffled(idsOf(PERKS));
  return deck.filter((id) => !taken.includes(id)).slice(0, PERKS_OFFERED);
}
