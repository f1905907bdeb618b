// Chooses what to sell when the player has not named it. The farm does the selling.
import { entriesOf, type Counts, type GoodId } from '#shared/farm/catalog';
import { sum } from '#shared/lists';
import type { Lot } from './barn';
import type { Sight } from './sight';
import type { Cents } from './money';
import { usualPrice } from './prices';

export function addUp(lots: readonly Lot[]): Counts<GoodId> {
  const counts: Counts<GoodId> = {};
  for (const [good, count] of lots) counts[good] = (counts[good] ?? 0) + count;
  return counts;
}

export function unitsIn(lots: readonly Lot[]): number {
  return sum(lots.map(([, count]) => count));
}

/** What lots of different goods would fetch now. */
export function valueOf(farm: Sight, lots: readonly Lot[]): Cents {
  return sum(lots.map(([good, count]) => farm.market.takings(good, count)));
}

export function orderedLots(farm: Sight): Lot[] {
  return farm.orders.map(({ good, quantity }) => [good, quantity]);
}

/** The stock that neither an open order nor a workshop is waiting for. */
export function surplusLots(farm: Sight): Lot[] {
  const needed = addUp([...orderedLots(farm), ...farm.workshops.needs]);
  return nonEmpty(farm.barn.lots.map(([good, count]) => [good, count - (needed[good] ?? 0)]));
}

export function askingPrice(farm: Sight, good: GoodId): Cents | undefined {
  const { prices, percent } = farm.standing;
  if (prices[good] !== undefined || percent === undefined) return prices[good];
  return Math.round((usualPrice(farm.place, good) * percent) / 100);
}

export function standingLots(farm: Sight): Lot[] {
  return nonEmpty(
    surplusLots(farm).map(([good, count]) => {
      const floor = askingPrice(farm, good);
      return [good, floor === undefined ? 0 : farm.market.unitsAbove(good, floor, count)];
    }),
  );
}

/** Just enough stock, in catalogue order, to raise `needed`. Homestead takes what orders need last. */
export function coveringLots(farm: Sight, needed: Cents): Lot[] {
  if (needed <= 0) return [];
  const kept = farm.ground ? addUp(orderedLots(farm)) : {};
  const spare = farm.barn.lots.map(([good, count]): Lot => [good, count - (kept[good] ?? 0)]);
  const taken: Counts<GoodId> = {};
  let missing = needed;
  for (const [good, most] of [...nonEmpty(spare), ...farm.barn.lots]) {
    if (missing <= 0) break;
    const raised = farm.market.takings(good, taken[good] ?? 0);
    const count = fewest(most, (units) => farm.market.takings(good, units) - raised >= missing);
    taken[good] = count;
    missing -= farm.market.takings(good, count) - raised;
  }
  return entriesOf(taken);
}

/** What does not fit in the barn: a like share of each surplus, so that no one price is crushed. */
export function overflowLots(farm: Sight): Lot[] {
  let excess = farm.barn.total - farm.barn.capacity;
  if (excess <= 0) return [];
  const surplus = surplusLots(farm);
  const spare = addUp(surplus);
  const needed = farm.barn.lots.map(([good, count]): Lot => [good, count - (spare[good] ?? 0)]);
  return [surplus, needed].flatMap((lots) => {
    const share = Math.min(1, excess / Math.max(1, unitsIn(lots)));
    return nonEmpty(
      lots.map(([good, count]) => {
        const units = Math.min(excess, Math.ceil(count * share));
        excess -= units;
        return [good, units];
      }),
    );
  });
}

function nonEmpty(lots: Lot[]): Lot[] {
  return lots.filter(([, count]) => count > 0);
}

/** The least count from 1 that is enough, or `most` if none is. */
function fewest(most: number, isEnough: (count: number) => boolean): number {
  let [low, high] = [1, most];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
