// One plot's days to come.
import type { ThingId } from '#shared/farm/catalog';
import type { Cents } from '../money';
import { standingOn, type Ground } from './ground';
import { daysToRipen, freezesOn } from './night';
import {
  isInSeason,
  knackPercent,
  siteOf,
  survives,
  unitsAt,
  usualUpkeep,
  weatherPercent,
} from './yields';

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
}

export interface Stream {
  id: ThingId;
  /** On each day for as long as it stands. A workshop's, if it never lacks its inputs. */
  units: number[];
  /** On all those days together. */
  upkeep: Cents;
}

export function streamOf(ground: Ground, index: number, lens: Lens): Stream | undefined {
  const [plot, id] = [ground.plots[index], standingOn(ground, index)];
  if (!plot || !id) return undefined;
  const site = siteOf(ground, index, id);
  const { thing } = site;
  const isAhead = lens.sees === 'ahead';
  const weather = isAhead ? ground.weather : [];
  const unripe = lens.sees === 'yields' ? 0 : daysToRipen({ weather }, plot);
  const lastDay = (isAhead && freezesOn(ground, plot, site)) || Infinity;
  const stream: Stream = { id, units: [], upkeep: 0 };
  for (let ahead = 0, weight = 1; ahead < lens.days; ahead++, weight *= lens.patience ?? 1) {
    const day = ground.day + ahead;
    const calendarDay = isAhead ? day : ground.day;
    if (
      thing.kind === 'crop' &&
      ahead > 0 &&
      (day > lastDay || !survives(ground, site, calendarDay))
    )
      break;
    const rests = ahead < unripe || (thing.kind === 'animal' && !isInSeason(site, calendarDay));
    const percent =
      site.percent + knackPercent(ground, thing, day) + weatherPercent(site, weather[ahead]);
    stream.units.push(rests ? 0 : unitsAt(thing, percent) / thing.days);
    stream.upkeep += usualUpkeep(ground, site, calendarDay) * weight;
  }
  return stream;
}
