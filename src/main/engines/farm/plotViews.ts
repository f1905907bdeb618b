import { PLOTS } from '#shared/farm/grid';
import type { ThingId, WorkshopId } from '#shared/farm/catalog';
import type { PlotView, ThingView } from '#shared/farm/landViews';
import { seasonOn } from '#shared/farm/calendar';
import type { Farm } from './farm';
import { groundViews } from './homestead/view';
import { toCoins } from './money';
import { clearedPlots, settle } from './places';
import { upkeepFactor } from './worth';

export function plotViews(farm: Farm): PlotView[] {
  if (farm.ground) return groundViews(farm, farm.ground);
  const [places, cleared] = [settle(farm), clearedPlots(farm)];
  return PLOTS.map((plot) => {
    const id = places[plot];
    if (!id) return { soil: 'meadow', wild: !cleared.includes(plot) };
    const own = PLOTS.filter((other) => places[other] === id);
    // A kind's number is dealt out evenly among its plots.
    const shareOf = (total: number): number => Math.ceil((total - own.indexOf(plot)) / own.length);
    return { soil: 'meadow', wild: false, thing: thingView(farm, id, shareOf) };
  });
}

function thingView(farm: Farm, id: ThingId, shareOf: (total: number) => number): ThingView {
  const plain = { id, percent: 0, factors: [], moveCost: 0 };
  const producer = farm.content.producers.find(({ name }) => name === id);
  if (!producer) {
    const { product: good, quantity } = farm.content.rows[id as WorkshopId];
    const { size, batches, daysLeft } = farm.workshops.get(id as WorkshopId);
    const due = daysLeft <= 1 ? shareOf(batches) * quantity : 0;
    const yields = {
      usual: { good, count: shareOf(size) * quantity },
      tonight: due > 0 ? { good, count: due } : undefined,
    };
    return { ...plain, ...yields, kind: 'workshop', count: shareOf(size), upkeep: 0, refund: 0 };
  }
  const { kind, product, productQuantity, upkeep, refund } = producer;
  const count = shareOf(farm.count(producer));
  const usual = { good: product, count: count * productQuantity };
  return {
    ...{ ...plain, kind, count, usual, tonight: usual },
    stage: kind === 'crop' ? 'ripe' : undefined,
    upkeep: toCoins(
      count * upkeep * upkeepFactor(farm.place, kind, seasonOn(farm.place, farm.day)),
    ),
    refund: toCoins(count * refund),
  };
}
