import type { ProducerId } from '#shared/farm/catalog';
import { MAX_WORKSHOP_SIZE } from '#shared/farm/limits';
import type { ImprovementView, OfferView, Quantity, WorkshopView } from '#shared/farm/views';
import { at } from '#shared/lists';
import type { Refusal, Result } from '#shared/result';
import { checkImprovement, checkProducer, checkWorkshop, mostOf } from './checks';
import type { Sight } from './sight';
import { paybackDays, type Forecast } from './forecast';
import { toCents, toCoins, type Cents } from './money';
import { purchaseOf } from './moves';
import { addUp, orderedLots } from './selling';
import { batchesFrom } from './workshops';

export function whyNot(result: Result<unknown>): Refusal | undefined {
  return result.ok ? undefined : result.refusal;
}

function prospects(
  cost: Cents,
  daily: Cents,
): { cost: number; profit: number; paybackDays?: number } {
  return { cost: toCoins(cost), profit: toCoins(daily), paybackDays: paybackDays(cost, daily) };
}

function lock(farm: Sight, level: number, owned = 0): { level: number; lockedUntil?: number } {
  if (level <= farm.level || owned > 0) return { level };
  return { level, lockedUntil: at(farm.content.levels, level - 1).sales };
}

export function offerViews(farm: Sight, forecast: Forecast, quantity: Quantity): OfferView[] {
  if (farm.ground) return [];
  return farm.content.producers.map((producer) => {
    const owned = farm.count(producer);
    const count = quantity === 'max' ? Math.max(1, mostOf(farm, producer)) : quantity;
    const removed = quantity === 'max' ? owned : Math.min(owned, quantity);
    const daily = forecast.gainFrom(producer, count);
    return {
      id: producer.name,
      kind: producer.kind,
      ...lock(farm, producer.level, owned),
      owned,
      land: owned * producer.landUsage,
      count,
      ...prospects(producer.cost * count, daily),
      profitPerLand: toCoins(daily / (count * producer.landUsage)),
      purchase: purchaseOf(producer, count),
      removal: { count: removed, refund: toCoins(producer.refund * removed) },
      whyNot: whyNot(checkProducer(farm, producer, count)),
    };
  });
}

export function bestBuy(offers: OfferView[]): ProducerId | undefined {
  const worthBuying = offers.filter((offer) => !offer.whyNot && offer.paybackDays !== undefined);
  return worthBuying.sort((a, b) => b.profitPerLand - a.profitPerLand)[0]?.id;
}

export function improvementViews(farm: Sight): ImprovementView[] {
  return farm.landImprovements.map((land) => ({
    id: land.getName(),
    ...lock(farm, land.getLevel()),
    cost: land.getCost(),
    land: land.getLandIncrease(),
    whyNot: whyNot(checkImprovement(farm, land)),
  }));
}

export function workshopViews(farm: Sight, forecast: Forecast): WorkshopView[] {
  if (farm.place.rules === 'classic') return [];
  const promised = addUp(orderedLots(farm));
  return farm.content.items.workshop.map((id) => ({
    id,
    ...lock(farm, farm.content.rows[id].level, farm.workshops.get(id).size),
    ...farm.workshops.get(id),
    ...prospects(toCents(farm.content.rows[id].cost), forecast.gainFromWorkshop(id)),
    lacking: farm.content.inputs[id]
      .map(([good]) => good)
      .filter((good) => forecast.flow(good) < 0.01),
    missing: farm.content.inputs[id]
      .filter((input) => batchesFrom(farm.barn, promised, input) === 0)
      .map(([good]) => good),
    isLargest: farm.workshops.get(id).size >= MAX_WORKSHOP_SIZE,
    whyNot: whyNot(checkWorkshop(farm, id)),
  }));
}
