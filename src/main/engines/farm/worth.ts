// Figures that follow from a farm as it stands.
import { seasonOn, UPKEEP_FACTORS, type Season } from '#shared/farm/calendar';
import { STARTS } from '#shared/farm/catalog';
import { PLOTS } from '#shared/farm/grid';
import { sum } from '#shared/lists';
import type { Lot } from './barn';
import type { Sight } from './sight';
import { groundCost } from './homestead/ground';
import { costOf } from './homestead/placing';
import { THINGS } from './homestead/things';
import { groundUpkeep, yieldTonight } from './homestead/yields';
import { toCents, type Cents } from './money';
import type { Place } from './prices';
import type { Producer, ProducerKind } from './producer';
import { valueOf } from './selling';

export function upkeepFactor({ rules }: Place, kind: ProducerKind, season: Season): number {
  return rules === 'classic' ? 1 : UPKEEP_FACTORS[season][kind];
}

/** Today's bill for food, or for water. */
export function upkeepOf(farm: Sight, kind: ProducerKind): Cents {
  if (farm.ground) return groundUpkeep(farm.ground, kind);
  const held = farm.holdings.filter(([producer]) => producer.kind === kind);
  const usual = sum(held.map(([producer, count]) => producer.upkeep * count));
  return Math.round(usual * upkeepFactor(farm.place, kind, seasonOn(farm.place, farm.day)));
}

/** Today's food and water together. */
export function dailyUpkeep(farm: Sight): Cents {
  return upkeepOf(farm, 'animal') + upkeepOf(farm, 'crop');
}

export function harvestOf(farm: Sight): Lot[] {
  return farm.holdings.map(([producer, count]) => [
    producer.product,
    producer.productQuantity * count,
  ]);
}

/** All that comes to the barn this evening. */
export function produceOf(farm: Sight): Lot[] {
  if (!farm.ground) return [...harvestOf(farm), ...farm.workshops.dueToday];
  return PLOTS.flatMap((plot): Lot[] => {
    const given = yieldTonight(farm, plot);
    return given ? [[given.good, given.count]] : [];
  });
}

export function netWorth(farm: Sight): Cents {
  return sum([
    farm.cents,
    valueOf(farm, farm.barn.lots),
    ...farm.holdings.map(([producer, count]) => producer.refund * count),
    ...farm.boughtImprovements.map((land) => toCents(land.getCost())),
    farm.barn.builtCost,
    farm.workshops.builtCost,
    farm.ground ? groundCost(farm.ground) : 0,
  ]);
}

/** The score that a net worth makes. */
export function profitAt({ start }: Place, worth: Cents): Cents {
  return worth - toCents(STARTS[start].money);
}

/** Nothing on the land, in the barn or in a workshop, and too little money for anything. */
export function hasFailed(farm: Sight): boolean {
  const { ground } = farm;
  const costNow = ({ name, cost }: Producer): Cents =>
    ground ? costOf(ground, THINGS[name]) : cost;
  // Homestead's buildings can be taken down for half their cost.
  if (ground?.plots.some((plot) => plot?.id && !plot.withered)) return false;
  return (
    farm.holdings.length === 0 &&
    farm.barn.total === 0 &&
    farm.workshops.built.every((id) => farm.workshops.get(id).batches === 0) &&
    farm.content.producers.every((kind) => kind.level > farm.level || costNow(kind) > farm.cents)
  );
}
