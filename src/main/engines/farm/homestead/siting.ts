// Which thing should go on which plot.
import { yearDays } from '#shared/farm/calendar';
import type { ThingId } from '#shared/farm/catalog';
import { MAX_WORKSHOP_SIZE } from '#shared/farm/limits';
import { sum } from '#shared/lists';
import { toCents, type Cents } from '../money';
import type { Sight } from '../sight';
import { dailyUpkeep } from '../worth';
import { ONE_DAY, type Lens } from './almanac';
import { countsOf, freePlots, ownedPlots, plotPrice, standingOn, type Ground } from './ground';
import { canGoOn, costOf, newPlot, openPlots, plotLimit, refundOf, withPlots } from './placing';
import { Projection } from './projection';
import { PLACE, THING_IDS, THINGS, type Thing } from './things';

/** So many of the plots that earn least are considered for something else. */
const WEAKEST = 4;
/** A plot that a crop leaves is reckoned to earn this share of the farm's average afterwards. */
const RENT_SHARE = 0.4;
/** Replacing must beat keeping by this share of the new thing's cost, or the planner would churn. */
const REPLACE_MARGIN = 0.2;

/** A plot is priced at this share of the money that waits for one: a poor farm buys what is cheap, a rich one what is best. */
const PLOT_SHARE = 0.3;

const RESERVE = { days: 4, cents: toCents(40) };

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

function weakestPlots(ground: Ground, projection: Projection): number[] {
  return ownedPlots(ground)
    .filter((plot) => standingOn(ground, plot) && ground.plots[plot]?.sown !== ground.day)
    .map((plot) => ({ plot, ...projection.gainFrom(withPlots(ground, [plot], {}), [plot]) }))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, WEAKEST)
    .map(({ plot }) => plot);
}

/** What a purchase takes from net worth, as far as the days in sight should bear it. */
function writeOff(ground: Ground, lens: Lens, { id, replaces }: Siting): Cents {
  const assetOf = (thing: Thing): Cents =>
    thing.kind === 'animal' || thing.kind === 'crop' ? refundOf(thing) : toCents(thing.cost);
  const thing = THINGS[id];
  const cost = costOf(ground, thing);
  // An animal's price is spread over the rest of the year.
  const left = yearDays(PLACE) + 1 - ground.day;
  const wear = lens.sees === 'ahead' && left > 0 ? lens.days / left : 1 / 2;
  const own = (cost - assetOf(thing)) * (thing.kind === 'animal' ? wear : 1);
  if (!replaces) return own;
  return own + assetOf(THINGS[replaces]) - refundOf(THINGS[replaces]) + cost * REPLACE_MARGIN;
}

/** The planner's next purchase, if any is worth making. */
export function bestSiting(
  farm: Sight,
  ground: Ground,
  lens: Lens,
  ids: readonly ThingId[],
): Siting | undefined {
  const projection = new Projection(farm, ground, lens);
  const { almanac } = projection;
  const [owned, free] = [ownedPlots(ground), freePlots(ground)];
  const plots = [
    ...(free.length > 1 ? free : openPlots(farm, ground)),
    ...weakestPlots(ground, projection),
  ];
  // Each evening's produce pays for its upkeep, but for a farm that has sold none yet.
  const budget =
    farm.cents - (farm.sales > 0 ? 0 : RESERVE.days * dailyUpkeep(farm) + RESERVE.cents);
  const weightFrom = (day: number): number =>
    sum(almanac.days.slice(day).map(({ weight }) => weight));
  const income = Math.max(0, projection.total) / weightFrom(0);
  const rentAfter = (land: Ground, plot: number): Cents =>
    ((RENT_SHARE * income) / owned.length) *
    weightFrom(almanac.streamOf(land, plot)?.units.length ?? 0);
  const plotValue =
    (PLOT_SHARE * farm.cents) / Math.max(1, plotLimit(farm) - owned.length + free.length);

  const choice = best(sitings(farm, ground, projection, ids, plots, budget + income), (siting) => {
    const { id, plot, replaces, outlay } = siting;
    const gain = siting.gain - writeOff(ground, lens, siting);
    if (gain <= 0) return 0;
    const rent =
      rentAfter(withPlots(ground, [plot], newPlot(ground, THINGS[id])), plot) -
      (replaces ? rentAfter(ground, plot) : 0);
    return (gain + rent) / (Math.max(0, outlay) + plotValue + 1);
  });
  // If the best is a day's income away, it is saved for.
  return choice && choice.outlay <= budget ? choice : undefined;
}

/** The item with the highest score, if that is above zero. */
function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return top > 0 ? items[scores.indexOf(top)] : undefined;
}
