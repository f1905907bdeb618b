import { entriesOf } from '#shared/farm/catalog';
import { MILESTONES, type Measure } from '#shared/farm/milestones';
import type { MilestoneView } from '#shared/farm/views';
import type { Sight } from './farm';
import { toCoins } from './money';
import { netWorth, profitAt } from './worth';

const SEASONS_ONLY: Measure[] = ['orders', 'workshops'];

/** The milestones that the farm can reach and has not been credited with. */
export function milestonesAhead(farm: Sight): MilestoneView[] {
  const values: Record<Measure, number> = {
    animals: farm.headcount('animal'),
    crops: farm.headcount('crop'),
    kinds: farm.holdings.length,
    land: farm.getLand(),
    sales: toCoins(farm.sales),
    profit: toCoins(profitAt(farm.place, netWorth(farm))),
    level: farm.level,
    days: farm.day - 1,
    orders: farm.ordersDelivered,
    workshops: farm.workshops.built.length,
  };
  return entriesOf(MILESTONES)
    .filter(([id]) => !farm.milestones.includes(id))
    .filter(([, { measure }]) => farm.place.rules === 'seasons' || !SEASONS_ONLY.includes(measure))
    .map(([id, { measure, goal }]) => ({ id, goal, value: Math.max(0, values[measure]) }));
}
