// The days ahead, worked out once for all the plots that are tried against them.
import { seasonOn, type Season } from '#shared/farm/calendar';
import type { GoodId, ThingId } from '#shared/farm/catalog';
import type { Weather } from '#shared/farm/homestead/weather';
import { at } from '#shared/lists';
import { toCents, type Cents } from '../money';
import { seasonalPrice } from '../prices';
import { knackOf, standingOn, timesOf, type Ground } from './ground';
import { daysToRipen, freezesOn } from './night';
import { PLACE } from './things';
import { siteOf, unitsAt, upkeepTimes, weatherPercent } from './yields';

/** How the days ahead are looked at. */
export interface Lens {
  days: number;
  /**
   * `ahead` is all that a player is told. `today` takes this season to last, and heeds no forecast.
   * `yields` also takes every crop to be ripe, and heeds no order.
   */
  sees: 'ahead' | 'today' | 'yields';
  /** What a coin tomorrow is worth today. */
  patience?: number;
  /** What an order that is nearly within reach counts for, as one more plot may catch it. */
  hope?: number;
}

export const ONE_DAY: Lens = { days: 1, sees: 'yields' };

/** One plot's days to come. */
export interface Stream {
  id: ThingId;
  /** On each day for as long as it stands. A workshop's, if it never lacks its inputs. */
  units: number[];
  /** On all those days together. */
  upkeep: Cents;
}

interface Day {
  season: Season;
  /** A crop of this season still stands. */
  lingering: Season;
  weather: Weather | undefined;
  /** What a coin on that day is worth today. */
  weight: number;
  prices: number;
  percents: Record<'animal' | 'crop' | 'workshop' | 'building', number>;
  upkeep: Record<'animal' | 'crop', number>;
}

export class Almanac {
  readonly lens: Lens;
  readonly days: Day[] = [];

  constructor(ground: Ground, lens: Lens) {
    this.lens = lens;
    const isAhead = lens.sees === 'ahead';
    for (let ahead = 0, weight = 1; ahead < lens.days; ahead++, weight *= lens.patience ?? 1) {
      const day = ground.day + ahead;
      const date = isAhead ? day : ground.day;
      const percent = (kind: 'animal' | 'crop' | 'workshop'): number => knackOf(ground, kind, day);
      this.days.push({
        season: seasonOn(PLACE, date),
        lingering: seasonOn(PLACE, Math.max(1, date - knackOf(ground, 'lingering'))),
        weather: isAhead ? ground.weather[ahead] : undefined,
        weight,
        prices: timesOf(ground, 'prices', day),
        percents: {
          animal: percent('animal'),
          crop: percent('crop'),
          workshop: percent('workshop'),
          building: 0,
        },
        upkeep: {
          animal: upkeepTimes(ground, 'animal', date),
          crop: upkeepTimes(ground, 'crop', date),
        },
      });
    }
  }

  /** Each day's price, as it is worth today. */
  pricesOf(good: GoodId): Cents[] {
    return this.days.map(
      ({ season, prices, weight }) => seasonalPrice(PLACE, good, season) * prices * weight,
    );
  }

  streamOf(ground: Ground, index: number): Stream | undefined {
    const plot = ground.plots[index];
    const id = standingOn(ground, index);
    if (!plot || !id) return undefined;
    const site = siteOf(ground, index, id);
    const { thing } = site;
    const { kind, seasons } = thing;
    const { sees } = this.lens;
    const unripe =
      sees === 'yields' ? 0 : daysToRipen(sees === 'ahead' ? ground : { weather: [] }, plot);
    const lastDay = (sees === 'ahead' && freezesOn(ground, plot, site)) || Infinity;
    const upkeep = toCents(thing.upkeep) * (1 - site.saves / 100);
    const stream: Stream = { id, units: [], upkeep: 0 };
    for (let ahead = 0; ahead < this.days.length && ground.day + ahead <= lastDay; ahead++) {
      const day = at(this.days, ahead);
      const isOut = !site.allYear && !seasons.includes(day.season);
      if (kind === 'crop' && isOut && ahead > 0 && !seasons.includes(day.lingering)) break;
      const rests = ahead < unripe || (kind === 'animal' && isOut);
      const percent = site.percent + day.percents[kind] + weatherPercent(site, day.weather);
      stream.units.push(rests ? 0 : unitsAt(thing, percent) / thing.days);
      if (kind === 'animal' || kind === 'crop')
        stream.upkeep += upkeep * day.upkeep[kind] * day.weight;
    }
    return stream;
  }
}
