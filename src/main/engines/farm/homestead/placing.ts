// Homestead's moves on the land. Each checks all that it needs, changes nothing, and gives a deal.
import type { ThingId } from '#shared/farm/catalog';
import { PLOTS } from '#shared/farm/grid';
import { HOMESTEAD_LEVELS } from '#shared/farm/homestead/tables';
import type { ThingKind } from '#shared/farm/landViews';
import { MAX_WORKSHOP_SIZE } from '#shared/farm/limits';
import type { EntryKind } from '#shared/farm/play';
import { at, sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { checkCount, checkMeans, checkPlots, locked } from '../checks';
import type { Entry } from '../ledger';
import { toCents, type Cents } from '../money';
import type { Sight } from '../sight';
import { countsOf, freePlots, isForSale, knackOf, ownedPlots, plotPrice } from './ground';
import { standingOn, timesOf, type Deal, type Ground, type Plot } from './ground';
import { THINGS, type Thing } from './things';
import { isInSeason, siteOf } from './yields';

/** Moving a pen costs this share of a new one. */
const MOVING_SHARE = 0.1;
const BOOKED_AS: Record<ThingKind, EntryKind> = {
  animal: 'purchase',
  crop: 'purchase',
  workshop: 'workshop',
  building: 'building',
};

export function plotLimit({ level }: Sight): number {
  return at(HOMESTEAD_LEVELS, level - 1).plots;
}

export function costOf(ground: Ground, { kind, cost }: Thing): Cents {
  return toCents(Math.round(cost * (kind === 'crop' ? timesOf(ground, 'seeds') : 1)));
}

export function refundOf({ kind, cost }: Thing): Cents {
  return kind === 'crop' ? 0 : toCents(cost / 2);
}

export function moveCostOf({ kind, cost }: Thing): Cents | undefined {
  return kind === 'animal' ? toCents(cost * MOVING_SHARE) : undefined;
}

export function newPlot(ground: Ground, { id, kind, ripens }: Thing): Plot {
  if (kind !== 'crop') return { id };
  return { id, sown: ground.day, unripe: Math.max(1, ripens + knackOf(ground, 'ripening')) };
}

export function withPlots(ground: Ground, plots: readonly number[], plot: Plot): Ground {
  return {
    ...ground,
    plots: ground.plots.map((was, index) => (plots.includes(index) ? plot : was)),
  };
}

/** The plots on which something new could go: the free ones, and wild ones if more may be owned. */
export function openPlots(farm: Sight, ground: Ground): number[] {
  const mayGrow = ownedPlots(ground).length < plotLimit(farm);
  return [...freePlots(ground), ...PLOTS.filter((plot) => mayGrow && isForSale(ground, plot))];
}

/** The checks that every move on the land begins and ends with. */
function onLand(
  farm: Sight,
  wanted: readonly number[],
  make: (ground: Ground, plots: number[]) => Result<Deal>,
): Result<Deal> {
  if (!farm.ground) return refuse('farm.homesteadOnly', {});
  const plots = checkPlots(wanted);
  return plots.ok ? affordable(farm, make(farm.ground, plots.value)) : plots;
}

export function affordable(farm: Sight, deal: Result<Deal>): Result<Deal> {
  if (!deal.ok) return deal;
  const paid = checkMeans(farm, -sum(deal.value.entries.map(({ amount }) => amount)));
  return paid.ok ? deal : paid;
}

/** Buys those of the plots that are wild. They may reach the farm through each other. */
function annex(farm: Sight, ground: Ground, plots: number[]): Result<Deal> {
  let [wild, grown, cost] = [plots.filter((plot) => !ground.plots[plot]), ground, 0];
  const [owned, count, limit] = [ownedPlots(ground).length, wild.length, plotLimit(farm)];
  if (count === 0) return ok({ homestead: ground, entries: [] });
  if (owned + count > limit) return refuse('farm.plotLimit', { limit });
  for (let bought = 0; bought < count; bought++) {
    const next = wild.find((plot) => isForSale(grown, plot));
    if (next === undefined) return refuse('farm.plotFar', { plot: at(wild, 0) });
    [wild, grown] = [wild.filter((plot) => plot !== next), withPlots(grown, [next], {})];
    cost += plotPrice(owned + bought);
  }
  return ok({ homestead: grown, entries: [{ kind: 'land', amount: -cost }] });
}

export function clear(farm: Sight, wanted: readonly number[]): Result<Deal> {
  return onLand(farm, wanted, (ground, plots) => {
    const plot = plots.find((index) => ground.plots[index]);
    return plot === undefined ? annex(farm, ground, plots) : refuse('farm.plotOwned', { plot });
  });
}

export function place(farm: Sight, id: ThingId, wanted: readonly number[]): Result<Deal> {
  return onLand(farm, wanted, (ground, plots) => {
    const thing = THINGS[id];
    const count = plots.length;
    const lock = locked(farm, id, thing.level);
    if (lock) return lock;
    for (const plot of plots) {
      const other = standingOn(ground, plot);
      if (other) return refuse('farm.plotTaken', { plot, id: other });
      if (!canGoOn(ground, thing, plot)) return refuse('farm.outOfSeason', { id });
    }
    if (thing.kind === 'workshop' && (countsOf(ground)[id] ?? 0) + count > MAX_WORKSHOP_SIZE) {
      return refuse('farm.largest', { id });
    }
    const land = annex(farm, ground, plots);
    if (!land.ok) return land;
    const amount = -costOf(ground, thing) * count;
    return ok({
      homestead: withPlots(ground, plots, newPlot(ground, thing)),
      entries: [...land.value.entries, { kind: BOOKED_AS[thing.kind], item: id, count, amount }],
    });
  });
}

export function canGoOn(ground: Ground, { id, kind }: Thing, plot: number): boolean {
  return kind !== 'crop' || isInSeason(siteOf(ground, plot, id), ground.day);
}

/** Whether it can go anywhere and, if not, why it cannot go on the likeliest plot. */
export function somePlotFor(farm: Sight, id: ThingId): Result<unknown> {
  const { ground } = farm;
  if (!ground) return refuse('farm.homesteadOnly', {});
  const open = openPlots(farm, ground);
  const plot = open.find((index) => canGoOn(ground, THINGS[id], index)) ?? open[0];
  if (plot !== undefined) return place(farm, id, [plot]);
  return locked(farm, id, THINGS[id].level) ?? refuse('farm.noFreePlots', { lacking: 1 });
}

/** The plots in the order of how well a thing does on them, the best first. */
function ranked(ground: Ground, id: ThingId, plots: number[]): number[] {
  const merit = (plot: number): number =>
    canGoOn(ground, THINGS[id], plot) ? siteOf(ground, plot, id).percent : -Number.MAX_SAFE_INTEGER;
  return plots.toSorted((a, b) => merit(b) - merit(a));
}

/** For `buy`, `plant` and `build`, which name no plot. */
export function placeAtBest(farm: Sight, id: ThingId, count: number): Result<Deal> {
  const { ground } = farm;
  if (!ground) return refuse('farm.homesteadOnly', {});
  const counted = checkCount(count);
  if (!counted.ok) return counted;
  const free = freePlots(ground);
  if (count <= free.length) return place(farm, id, ranked(ground, id, free).slice(0, count));
  return (
    locked(farm, id, THINGS[id].level) ??
    refuse('farm.noFreePlots', { lacking: count - free.length })
  );
}

export function vacate(farm: Sight, wanted: readonly number[]): Result<Deal> {
  return onLand(farm, wanted, (ground, plots) => {
    const entries: Entry[] = [];
    for (const plot of plots) {
      const item = ground.plots[plot]?.id;
      if (!item) return refuse('farm.plotEmpty', { plot });
      entries.push({ kind: 'refund', item, count: 1, amount: refundOf(THINGS[item]) });
    }
    return ok({ homestead: withPlots(ground, plots, {}), entries });
  });
}

/** For `remove`, which names no plot. The farm is known to have that many. */
export function vacateWorst(farm: Sight, id: ThingId, count: number): Result<Deal> {
  const { ground } = farm;
  if (!ground) return refuse('farm.homesteadOnly', {});
  const held = PLOTS.filter((plot) => standingOn(ground, plot) === id);
  return vacate(farm, ranked(ground, id, held).slice(-count));
}

export function move(farm: Sight, from: number, to: number): Result<Deal> {
  return onLand(farm, [from, to], (ground) => {
    const [moved, other] = [standingOn(ground, from), standingOn(ground, to)];
    if (!moved) return refuse('farm.plotEmpty', { plot: from });
    if (!ground.plots[to]) return refuse('farm.plotWild', { plot: to });
    if (other === moved) return refuse('farm.plotTaken', { plot: to, id: other });
    const entries: Entry[] = [];
    for (const item of other ? [moved, other] : [moved]) {
      const cost = moveCostOf(THINGS[item]);
      if (cost === undefined) return refuse('farm.rooted', { id: item });
      entries.push({ kind: 'moving', item, count: 1, amount: -cost });
    }
    const left = withPlots(ground, [from], other ? { id: other } : {});
    return ok({ homestead: withPlots(left, [to], { id: moved }), entries });
  });
}
