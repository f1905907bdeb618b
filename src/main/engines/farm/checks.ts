// Whether a purchase can be made. The engine and the shop's disabled buttons both ask here.
import type { ItemId, WorkshopId } from '#shared/farm/catalog';
import { PLOTS } from '#shared/farm/grid';
import { MAX_QUANTITY, MAX_WORKSHOP_SIZE } from '#shared/farm/limits';
import type { Shortage } from '#shared/farm/refusals';
import { ok, refuse, type Refused, type Result } from '#shared/result';
import type { Sight } from './sight';
import { countLimit } from './content';
import type { LandImprovement } from './landImprovement';
import { toCents, toCoins, type Cents } from './money';
import type { Producer } from './producer';

export function checkCount(count: number, max = MAX_QUANTITY): Result {
  return Number.isInteger(count) && count >= 1 && count <= max
    ? ok()
    : refuse('number.notInRange', { text: String(count), min: 1, max });
}

/** Gives them once each, in the order given. */
export function checkPlots(plots: readonly number[]): Result<number[]> {
  const stray = plots.find((plot) => !PLOTS.includes(plot));
  return stray === undefined && plots.length > 0
    ? ok([...new Set(plots)])
    : refuse('farm.badPlot', { text: String(stray ?? '') });
}

export function checkHas(id: ItemId, have: number, wanted: number): Result {
  const counted = checkCount(wanted);
  if (!counted.ok) return counted;
  return have < wanted ? refuse('farm.tooFew', { id, have, wanted }) : ok();
}

export function checkProducer(farm: Sight, producer: Producer, count: number): Result {
  const counted = checkCount(count);
  if (!counted.ok) return counted;
  return (
    locked(farm, producer.name, producer.level) ??
    checkMeans(farm, producer.cost * count, {
      land: producer.landUsage * count - farm.freeLand,
      [`${producer.kind}s`]: count - roomFor(farm, producer),
    })
  );
}

export function checkImprovement(farm: Sight, improvement: LandImprovement): Result {
  const id = improvement.getName();
  if (!farm.landImprovements.includes(improvement)) return refuse('farm.alreadyBought', { id });
  return (
    locked(farm, id, improvement.getLevel()) ?? checkMeans(farm, toCents(improvement.getCost()))
  );
}

export function checkWorkshop(farm: Sight, id: WorkshopId): Result {
  if (farm.place.rules === 'classic') return refuse('farm.seasonsOnly', {});
  if (farm.workshops.get(id).size >= MAX_WORKSHOP_SIZE) return refuse('farm.largest', { id });
  const { level, cost } = farm.content.rows[id];
  return locked(farm, id, level) ?? checkMeans(farm, toCents(cost));
}

/** Gives the cost of the next barn. */
export function checkBarn(farm: Sight): Result<Cents> {
  if (farm.place.rules === 'classic') return refuse('farm.seasonsOnly', {});
  if (!farm.barn.extension) return refuse('farm.largest', { id: 'barn' });
  const cost = toCents(farm.barn.extension.cost);
  const affordable = checkMeans(farm, cost);
  return affordable.ok ? ok(cost) : affordable;
}

/** How many more of an animal or a crop the count limits allow. */
export function roomFor(farm: Sight, { kind }: Producer): number {
  return countLimit(farm.content, kind, farm.level) - farm.headcount(kind);
}

/** The most that can be bought now. */
export function mostOf(farm: Sight, producer: Producer): number {
  if (producer.level > farm.level) return 0;
  const limits = [farm.cents / producer.cost, farm.freeLand / producer.landUsage];
  return Math.max(0, Math.floor(Math.min(...limits, roomFor(farm, producer))));
}

export function locked(farm: Sight, id: ItemId, level: number): Refused | undefined {
  return level > farm.level ? refuse('farm.locked', { id, level }) : undefined;
}

/** Names all that is lacking at once. A need of zero or less is met. */
export function checkMeans(farm: Sight, cost: Cents, needs: Shortage = {}): Result {
  const all = { money: toCoins(cost - farm.cents), ...needs };
  const lacking = Object.entries(all).filter(([, amount]) => amount > 0);
  return lacking.length > 0 ? refuse('farm.short', Object.fromEntries(lacking)) : ok();
}
