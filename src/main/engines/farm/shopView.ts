import { idsOf, WORKSHOPS } from '#shared/farm/catalog';
import type { ImprovementView, OfferView, Quantity, WorkshopView } from '#shared/farm/views';
import type { Refusal, Result } from '#shared/result';
import { checkImprovement, checkProducer, checkWorkshop, mostOf } from './checks';
import type { Sight } from './farm';
import type { Forecast } from './forecast';
import { ALL_PRODUCERS } from './items';
import { toCents, toCoins, type Cents } from './money';
import { INPUTS } from './workshops';

export function whyNot(result: Result<unknown>): Refusal | undefined {
  return result.ok ? undefined : result.refusal;
}

function prospects(
  cost: Cents,
  daily: Cents,
): { cost: number; profit: number; paybackDays?: number } {
  const paybackDays = daily >= 1 ? Math.ceil(cost / daily) : undefined;
  return { cost: toCoins(cost), profit: toCoins(daily), paybackDays };
}

export function offerViews(farm: Sight, forecast: Forecast, quantity: Quantity): OfferView[] {
  return ALL_PRODUCERS.map((producer) => {
    const owned = farm.count(producer);
    const count = quantity === 'max' ? Math.max(1, mostOf(farm, producer)) : quantity;
    const removed = quantity === 'max' ? owned : Math.min(owned, quantity);
    const daily = forecast.gainFrom(producer, count);
    return {
      id: producer.name,
      kind: producer.kind,
      level: producer.level,
      owned,
      land: owned * producer.landUsage,
      count,
      ...prospects(producer.cost * count, daily),
      profitPerLand: toCoins(daily / (count * producer.landUsage)),
      removal: { count: removed, refund: toCoins(producer.refund * removed) },
      whyNot: whyNot(checkProducer(farm, producer, count)),
    };
  });
}

export function improvementViews(farm: Sight): ImprovementView[] {
  return farm.landImprovements.map((land) => ({
    id: land.getName(),
    level: land.getLevel(),
    cost: land.getCost(),
    land: land.getLandIncrease(),
    whyNot: whyNot(checkImprovement(farm, land)),
  }));
}

export function workshopViews(farm: Sight, forecast: Forecast): WorkshopView[] {
  if (farm.place.rules === 'classic') return [];
  return idsOf(WORKSHOPS).map((id) => ({
    id,
    level: WORKSHOPS[id].level,
    ...farm.workshops.get(id),
    ...prospects(toCents(WORKSHOPS[id].cost), forecast.gainFromWorkshop(id)),
    lacking: INPUTS[id].map(([good]) => good).filter((good) => forecast.flow(good) < 0.01),
    whyNot: whyNot(checkWorkshop(farm, id)),
  }));
}
