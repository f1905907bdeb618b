import type { WorkshopId } from '#shared/farm/catalog';
import { ok, refuse, type Result } from '#shared/result';
import { checkBarn, checkWorkshop } from './checks';
import type { Farm } from './farm';
import { placeAtBest } from './homestead/placing';
import { toCents } from './money';

/** Builds a workshop, or gives it room for one more batch. */
export function buildWorkshop(farm: Farm, id: WorkshopId): Result {
  if (farm.ground) return farm.strike(placeAtBest(farm, id, 1));
  const allowed = checkWorkshop(farm, id);
  if (!allowed.ok) return allowed;
  farm.book({ kind: 'workshop', item: id, count: 1, amount: -toCents(farm.content.rows[id].cost) });
  farm.workshops.change(id, { size: farm.workshops.get(id).size + 1 });
  return ok();
}

export function setPaused(farm: Farm, id: WorkshopId, paused: boolean): Result {
  if (farm.place.rules === 'classic') return refuse('farm.seasonsOnly', {});
  if (farm.workshops.get(id).size === 0) return refuse('farm.notBuilt', { id });
  farm.workshops.change(id, { paused });
  return ok();
}

export function enlargeBarn(farm: Farm): Result {
  const cost = checkBarn(farm);
  if (!cost.ok) return cost;
  farm.book({ kind: 'barn', amount: -cost.value });
  farm.barn.enlarge();
  return ok();
}
