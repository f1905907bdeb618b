// Which thing should go on which plot.
import { yearDays } from '#shared/farm/calendar';
import type { ThingId } from '#shared/farm/catalog';
import { MAX_WORKSHOP_SIZE } from '#shared/farm/limits';
import type { Cents } from '../money';
import { toCents } from '../money';
import type { Sight } from '../sight';
import { dailyUpkeep } from '../worth';
import { countsOf, ownedPlots, plotPrice, standingOn, type Ground } from './ground';
import { canGoOn, costOf, newPlot, openPlots, plotLimit, refundOf, withPlots } from './placing';
import { Projection } from './projection';
import { streamOf, type Lens } from './streams';
import { PLACE, THING_IDS, THINGS, type Thing } from './things';

/** So many of the plots that earn least are considered for something else. */
const WEAKEST = 5;
/** A plot that a crop leaves is reckoned to earn this share of the farm's average afterwards. */
const RENT_SHARE = 0.4;
/** Replacing must beat keeping by this share of the new thing's cost, or the planner would churn. */
const REPLACE_MARGIN = 0.2;

export interface Siting {
  id: ThingId;
  plot: number;
  /** What has to go first. */
  replaces?: ThingId;
  /** The money that it takes, with the land and less any refund. */
  outlay: Cents;
  gain: Cents;
}

/** Every unlocked thing that `budget` can put on one of the plots, with what the land would gain. */
function sitings(
  farm: Sight,
  ground: Ground,
  projection: Projection,
  ids: readonly ThingId[],
  plots: number[],
  budget: Cents,
): Siting[] {
  const land = plotPrice(ownedPlots(ground).length);
  const [counts, { level }] = [countsOf(ground), farm];
  const things = ids
    .map((id) => THINGS[id])
    .filter((thing) => thing.level <= level)
    .filter(({ id, kind }) => kind !== 'workshop' || (counts[id] ?? 0) < MAX_WORKSHOP_SIZE);
  return plots.flatMap((plot) => {
    const replaces = standingOn(ground, plot);
    const forPlot = (ground.plots[plot] ? 0 : land) - (replaces ? refundOf(THINGS[replaces]) : 0);
    return things.flatMap((thing): Siting[] => {
      const outlay = costOf(ground, thing) + forPlot;
      if (outlay > budget || thing.id === replaces || !canGoOn(ground, thing, plot)) return [];
      const { gain } = projection.gainFrom(withPlots(ground, [plot], newPlot(ground, thing)), [
        plot,
      ]);
      return [{ id: thing.id, plot, replaces, outlay, gain }];
    });
  });
}

export const ONE_DAY: Lens = { days: 1, sees: 'yields' };

/** The assist: what adds most in a day once ripe, at this season's prices. Wild land comes last. */
export function starOf(farm: Sight, ground: Ground): Siting | undefined {
  const projection = new Projection(farm, ground, ONE_DAY);
  const open = openPlots(farm, ground);
  const free = open.filter((plot) => ground.plots[plot]);
  const all = sitings(
    farm,
    ground,
    projection,
    THING_IDS,
    free.length > 0 ? free : open,
    farm.cents,
  );
  return best(all, ({ gain }) => gain);
}

/** What a thing that stands counts for in net worth. */
export function assetOf(thing: Thing): Cents {
  return thing.kind === 'animal' || thing.kind === 'crop' ? refundOf(thing) : toCents(thing.cost);
}

/** The planner's next purchase, if any is worth making. */
export function bestSiting(
  farm: Sight,
  ground: Ground,
  lens: Lens,
  ids: readonly ThingId[],
): Siting | undefined {
  const projection = new Projection(farm, ground, lens);
  const owned = ownedPlots(ground);
  const weakest = owned
    .filter((plot) => standingOn(ground, plot) && ground.plots[plot]?.sown !== ground.day)
    .map((plot) => ({
      plot,
      loss: -projection.gainFrom(withPlots(ground, [plot], {}), [plot]).gain,
    }))
    .sort((a, b) => a.loss - b.loss)
    .slice(0, WEAKEST)
    .map(({ plot }) => plot);
  const open = openPlots(farm, ground);
  // Tonight's produce pays for tonight's upkeep, but for a farm that has none yet.
  const budget = farm.cents - (farm.sales > 0 ? 0 : 4 * dailyUpkeep(farm) + toCents(40));
  const weights = Array.from({ length: lens.days }).reduce<number[]>(
    (all) => [...all, (all.at(-1) ?? 1) * (lens.patience ?? 1)],
    [],
  );
  const weightFrom = (day: number): number => weights.slice(day).reduce((a, b) => a + b, 0);
  const rent = (RENT_SHARE * Math.max(0, projection.total)) / weightFrom(0) / owned.length;
  const idleRent = (land: Ground, plot: number): Cents =>
    rent * weightFrom(streamOf(land, plot, lens)?.units.length ?? 0);
  // An animal's price is spread over the rest of the year.
  const left = yearDays(PLACE) + 1 - ground.day;
  const wear = lens.sees === 'ahead' && left > 0 ? lens.days / left : 1 / 2;

  const candidates = sitings(farm, ground, projection, ids, [...open, ...weakest], budget).flatMap(
    (siting) => {
      const { id, plot, replaces } = siting;
      const thing = THINGS[id];
      const cost = costOf(ground, thing);
      let gain = siting.gain - (cost - assetOf(thing)) * (thing.kind === 'animal' ? wear : 1);
      if (replaces)
        gain -= assetOf(THINGS[replaces]) - refundOf(THINGS[replaces]) + cost * REPLACE_MARGIN;
      if (gain <= 0) return [];
      gain +=
        idleRent(withPlots(ground, [plot], newPlot(ground, thing)), plot) -
        (replaces ? idleRent(ground, plot) : 0);
      return [{ ...siting, gain }];
    },
  );
  // A plot is priced at the money that is waiting for one, so a poor farm buys what is cheap and a rich one what is best.
  const room = plotLimit(farm) - owned.filter((plot) => standingOn(ground, plot)).length;
  const plotValue = farm.cents / Math.max(1, room);
  return best(candidates, ({ gain, outlay }) => gain / (Math.max(0, outlay) + plotValue + 1));
}

/** The item with the highest score, if that is above zero. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return top > 0 ? items[scores.indexOf(top)] : undefined;
}
