// Where things stand in Classic and Seasons. No rule depends on it, but a farm keeps its looks.
import type { ThingId } from '#shared/farm/catalog';
import { distance, FIRST_PLOTS, PLOTS } from '#shared/farm/grid';
import { at } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import { buildWorkshop } from './buildings';
import { checkPlots } from './checks';
import type { Farm } from './farm';
import type { Places } from './state';

const PLOTS_AT_FIRST = 8;
const PLOTS_PER_IMPROVEMENT = 4;

const remoteness = (plot: number): number => distance(plot, at(FIRST_PLOTS, 1));
/** The order in which the land is cleared. */
const OUTWARDS = PLOTS.toSorted(
  (a, b) =>
    Number(FIRST_PLOTS.includes(b)) - Number(FIRST_PLOTS.includes(a)) ||
    remoteness(a) - remoteness(b),
);

export function clearedPlots(farm: Farm): number[] {
  return OUTWARDS.slice(0, PLOTS_AT_FIRST + PLOTS_PER_IMPROVEMENT * farm.boughtImprovements.length);
}

/** Each kind on the farm, how many there are, and how many plots its share of the land comes to. */
function kindsOn(farm: Farm): Map<ThingId, { count: number; share: number }> {
  const { built } = farm.workshops;
  const plotsPerLand = (clearedPlots(farm).length - built.length) / farm.getLand();
  const kinds = new Map<ThingId, { count: number; share: number }>();
  for (const [{ name, landUsage }, count] of farm.holdings) {
    kinds.set(name, {
      count,
      share: Math.min(count, Math.floor(count * landUsage * plotsPerLand)),
    });
  }
  for (const id of built) kinds.set(id, { count: farm.workshops.get(id).size, share: 1 });
  return kinds;
}

/** The farm's places, with what has gone taken off them and what has come put on. */
export function settle(farm: Farm, before: Places = farm.places ?? []): Places {
  const kinds = kindsOn(farm);
  const cleared = clearedPlots(farm);
  const held = new Map([...kinds.keys()].map((id) => [id, [] as number[]]));
  const places = PLOTS.map((): ThingId | null => null);
  const put = (id: ThingId, plot: number): void => {
    places[plot] = id;
    held.get(id)?.push(plot);
  };
  const isFree = (plot: number): boolean => !places[plot];

  for (const plot of OUTWARDS) {
    const id = before[plot];
    if (id && (held.get(id)?.length ?? 0) < (kinds.get(id)?.count ?? 0)) put(id, plot);
  }
  for (const [id, own] of held) {
    if (own.length > 0) continue;
    const [widest = []] = [...held.values()].sort((a, b) => b.length - a.length);
    const plot = cleared.find(isFree) ?? (widest.length > 1 ? widest.pop() : OUTWARDS.find(isFree));
    if (plot !== undefined) put(id, plot);
  }
  for (const [id, own] of held) {
    const lacking = (kinds.get(id)?.share ?? 0) - own.length;
    if (lacking <= 0) continue;
    const away = (plot: number): number => distance(plot, at(own, 0));
    const nearest = cleared.filter(isFree).sort((a, b) => away(a) - away(b));
    for (const plot of nearest.slice(0, lacking)) put(id, plot);
  }
  return places;
}

/** Makes a move, and leaves all that it does not touch where it stood. */
export function keepingPlaces(farm: Farm, make: () => Result<unknown>): Result<unknown> {
  const stored = farm.places;
  farm.setPlaces(stored ?? settle(farm));
  const made = make();
  farm.setPlaces(made.ok ? settle(farm) : stored);
  return made;
}

/** Buys one for each plot. They are free, or already hold the same kind. */
export function buyOnto(farm: Farm, id: ThingId, wanted: number[]): Result {
  const plots = checkPlots(wanted);
  if (!plots.ok) return plots;
  const places = settle(farm);
  for (const plot of plots.value) {
    const other = places[plot];
    if (other && other !== id) return refuse('farm.plotTaken', { plot, id: other });
    if (!other && !clearedPlots(farm).includes(plot)) return refuse('farm.plotWild', { plot });
  }
  const bought = buy(farm, id, plots.value.length);
  if (bought.ok) farm.setPlaces(places.map((was, plot) => (wanted.includes(plot) ? id : was)));
  return bought;
}

function buy(farm: Farm, id: ThingId, count: number): Result {
  const { animals, crops, items } = farm.content;
  const animal = animals.find(({ name }) => name === id);
  if (animal) return farm.addAnimal(animal, count);
  const crop = crops.find(({ name }) => name === id);
  if (crop) return farm.addCrop(crop, count);
  const workshop = items.workshop.find((other) => other === id);
  if (workshop && count === 1) return buildWorkshop(farm, workshop);
  return refuse('number.notInRange', { text: String(count), min: 1, max: 1 });
}

export function rearrange(farm: Farm, from: number, to: number): Result {
  const checked = checkPlots([from, to]);
  if (!checked.ok) return checked;
  const places = settle(farm);
  const [moved, other] = [places[from], places[to] ?? null];
  if (!moved) return refuse('farm.plotEmpty', { plot: from });
  if (!other && !clearedPlots(farm).includes(to)) return refuse('farm.plotWild', { plot: to });
  farm.setPlaces(settle(farm, places.with(from, other).with(to, moved)));
  return ok();
}
