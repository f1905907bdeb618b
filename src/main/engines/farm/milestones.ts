import { MILESTONES, type Measure, type MilestoneRow } from '#shared/farm/milestones';
import type { FarmEvent } from '#shared/farm/play';
import type { MilestoneView } from '#shared/farm/views';
import { sum } from '#shared/lists';
import type { Sight } from './sight';
import { harmonyOf } from './homestead/yields';
import { toCents, toCoins, type Cents } from './money';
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
    plots: farm.getLand(),
    harmony: farm.ground ? harmonyOf(farm.ground) : 0,
  };
  return farm.content.milestones.flatMap((id) => {
    const { measure, goal, reward }: MilestoneRow = MILESTONES[id];
    const isPossible = farm.place.rules !== 'classic' || !SEASONS_ONLY.includes(measure);
    if (!isPossible || farm.milestones.includes(id)) return [];
    return { id, goal, reward, value: Math.max(0, values[measure]) };
  });
}

export function prizesOf(events: FarmEvent[]): Cents {
  const reached = events.flatMap((event): MilestoneRow[] =>
    event.type === 'milestone' ? [MILESTONES[event.id]] : [],
  );
  return toCents(sum(reached.map(({ reward = 0 }) => reward)));
}

/** The first of those ahead, and the first that asks for something else. */
export function nextMilestones([first, ...later]: MilestoneView[]): MilestoneView[] {
  if (!first) return [];
  const second = later.find(({ id }) => MILESTONES[id].measure !== MILESTONES[first.id].measure);
  return second ? [first, second] : [first];
}
