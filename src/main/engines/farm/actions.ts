import { entriesOf, idsOf, WORKSHOPS } from '#shared/farm/catalog';
import type { ActionId } from '#shared/farm/play';
import { checkBarn, checkImprovement, checkWorkshop, mostOf } from './checks';
import { canDeliver } from './events';
import type { Sight } from './farm';
import { ALL_ANIMALS, ALL_CROPS } from './items';
import { surplusLots } from './selling';
import { hasFailed } from './worth';

/** The actions that have something to act on now. */
export function availableActions(farm: Sight): ActionId[] {
  if (hasFailed(farm)) return [];
  const { workshops } = farm;
  const possible: Record<Exclude<ActionId, 'undo'>, boolean> = {
    buy: ALL_ANIMALS.some((animal) => mostOf(farm, animal) > 0),
    plant: ALL_CROPS.some((crop) => mostOf(farm, crop) > 0),
    remove: farm.holdings.length > 0,
    sell: farm.barn.total > 0,
    surplus: farm.place.rules === 'seasons' && surplusLots(farm).length > 0,
    improve: farm.landImprovements.some((land) => checkImprovement(farm, land).ok),
    next: true,
    skip: true,
    autosell: true,
    autosellAll: true,
    build: idsOf(WORKSHOPS).some((id) => checkWorkshop(farm, id).ok),
    pause: workshops.running.length > 0,
    resume: workshops.running.length < workshops.built.length,
    enlarge: checkBarn(farm).ok,
    deliver: farm.orders.some((order) => canDeliver(farm, order)),
  };
  return entriesOf(possible).flatMap(([action, isPossible]) => (isPossible ? [action] : []));
}
