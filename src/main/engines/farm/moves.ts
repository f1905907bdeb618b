// What each command does within a day, and when it has something to act on.
import type { GoodId, ItemId } from '#shared/farm/catalog';
import { argumentsOf, type ActionId, type Command } from '#shared/farm/commands';
import { PLOTS } from '#shared/farm/grid';
import { HAPPENINGS } from '#shared/farm/homestead/happenings';
import type { Move } from '#shared/farm/play';
import { ok, refuse, type Result } from '#shared/result';
import { buildWorkshop, enlargeBarn, setPaused } from './buildings';
import { checkBarn, checkHas, checkImprovement, checkWorkshop, mostOf } from './checks';
import { canDeliver } from './events';
import type { Farm } from './farm';
import { choose, perkOffer, takePerk } from './homestead/choosing';
import { clear, move, place, placeAtBest, somePlotFor, vacate } from './homestead/placing';
import { buyOnto, keepingPlaces, rearrange } from './places';
import type { Producer } from './producer';
import { surplusLots } from './selling';
import type { Sight } from './sight';
import { askPercent, askPrice } from './standingOrders';

/** Passing days and undoing replace the farm or its history, so they are `GameManager`'s own. */
export type MoveId = Exclude<ActionId, 'next' | 'skip' | 'undo'>;

type Moves = {
  [Type in MoveId]: {
    isPossible(farm: Sight): boolean;
    /** If it is refused, it has changed nothing. */
    make(farm: Farm, command: Command<Type>): Result<unknown>;
  };
};

export const MOVES: Moves = {
  buy: {
    isPossible: (farm) => farm.content.animals.some((animal) => canBuy(farm, animal)),
    make: (farm, { id, count }) => buyAnimal(farm, id, count),
  },
  plant: {
    isPossible: (farm) => farm.content.crops.some((crop) => canBuy(farm, crop)),
    make: (farm, { id, count }) => plantCrop(farm, id, count),
  },
  remove: {
    isPossible: (farm) => farm.holdings.length > 0,
    make: (farm, { id, count }) => remove(farm, id, count),
  },
  sell: {
    isPossible: (farm) => farm.barn.total > 0,
    make: (farm, { id, count }) => sell(farm, id, count),
  },
  improve: {
    isPossible: (farm) => farm.landImprovements.some((land) => checkImprovement(farm, land).ok),
    make: (farm, { id }) => farm.buyLandImprovement(id),
  },
  autosell: {
    isPossible: () => true,
    make: (farm, { id, price }) => askPrice(farm, id, price),
  },
  autosellAll: {
    isPossible: () => true,
    make: (farm, { percent }) => askPercent(farm, percent),
  },
  surplus: {
    isPossible: (farm) => farm.place.rules !== 'classic' && surplusLots(farm).length > 0,
    make(farm) {
      const lots = surplusLots(farm);
      return lots.length > 0 ? ok(farm.sell(lots, 'sale')) : refuse('farm.noSurplus', {});
    },
  },
  deliver: {
    isPossible: (farm) => farm.orders.some((order) => canDeliver(farm, order)),
    make: (farm, { order }) => deliver(farm, order),
  },
  build: {
    isPossible: (farm) =>
      farm.content.items.workshop.some(
        (id) => (farm.ground ? placeAtBest(farm, id, 1) : checkWorkshop(farm, id)).ok,
      ),
    make: (farm, { id }) => buildWorkshop(farm, id),
  },
  pause: {
    isPossible: ({ workshops }) => workshops.running.length > 0,
    make: (farm, { id }) => setPaused(farm, id, true),
  },
  resume: {
    isPossible: ({ workshops }) => workshops.running.length < workshops.built.length,
    make: (farm, { id }) => setPaused(farm, id, false),
  },
  enlarge: {
    isPossible: (farm) => checkBarn(farm).ok,
    make: enlargeBarn,
  },
  // Classic and Seasons take two of these from the window, but where place changes no rule they
  // are not offered as actions.
  place: {
    isPossible: (farm) => farm.content.items.thing.some((id) => somePlotFor(farm, id).ok),
    make: (farm, { id, plots }) =>
      farm.ground ? farm.strike(place(farm, id, plots)) : buyOnto(farm, id, plots),
  },
  clear: {
    isPossible: (farm) => PLOTS.some((plot) => clear(farm, [plot]).ok),
    make: (farm, { plots }) => farm.strike(clear(farm, plots)),
  },
  vacate: {
    isPossible: ({ ground }) => ground?.plots.some((plot) => plot?.id) ?? false,
    make: (farm, { plots }) => farm.strike(vacate(farm, plots)),
  },
  move: {
    isPossible: (farm) => farm.ground !== undefined && farm.headcount('animal') > 0,
    make: (farm, { from, to }) =>
      farm.ground ? farm.strike(move(farm, from, to)) : rearrange(farm, from, to),
  },
  choose: {
    isPossible: ({ ground }) => ground?.happening !== undefined,
    make: (farm, { option }) => farm.strike(choose(farm, option)),
  },
  perk: {
    isPossible: (farm) => perkOffer(farm) !== undefined,
    make: (farm, { option }) => farm.strike(takePerk(farm, option)),
  },
};

/** The moves that change what stands on the land of Classic and Seasons. */
const RESHAPING: MoveId[] = ['buy', 'plant', 'remove', 'improve', 'build', 'place'];

export function makeMove<Type extends MoveId>(farm: Farm, command: Command<Type>): Result<unknown> {
  const fields: Record<string, unknown> = command;
  for (const [name, argument] of argumentsOf(command.type)) {
    if (argument.kind !== 'item' || fields[name] === undefined) continue;
    const known: readonly ItemId[] = farm.content.items[argument.of];
    if (!known.some((id) => id === fields[name])) {
      return refuse('farm.unknownItem', { text: String(fields[name]), kind: argument.of });
    }
  }
  const make = (): Result<unknown> => MOVES[command.type].make(farm, command);
  return farm.ground || !RESHAPING.includes(command.type) ? make() : keepingPlaces(farm, make);
}

/** Call before the command is played. */
export function moveOf(farm: Sight, command: Command): Move {
  if (command.type === 'build') {
    return { command, extension: farm.workshops.get(command.id).size > 0 };
  }
  if (command.type === 'deliver') {
    return { command, order: farm.orders.find(({ number }) => number === command.order) };
  }
  if (command.type === 'choose' && farm.ground?.happening) {
    return { command, choice: HAPPENINGS[farm.ground.happening.id].choices[command.option - 1] };
  }
  return command.type === 'perk'
    ? { command, perk: perkOffer(farm)?.[command.option - 1] }
    : { command };
}

export function purchaseOf({ kind, name }: Producer, count: number): Command {
  return { type: kind === 'animal' ? 'buy' : 'plant', id: name, count } as Command;
}

export function buyAnimal(farm: Farm, id: string, count: number): Result {
  const animal = farm.content.animals.find(({ name }) => name === id);
  if (!animal) return refuse('farm.unknownItem', { text: id, kind: 'animal' });
  return farm.addAnimal(animal, count);
}

export function plantCrop(farm: Farm, id: string, count: number): Result {
  const crop = farm.content.crops.find(({ name }) => name === id);
  if (!crop) return refuse('farm.unknownItem', { text: id, kind: 'crop' });
  return farm.addCrop(crop, count);
}

export function sell(farm: Farm, good?: GoodId, count?: number): Result<number> {
  if (good === undefined) {
    if (farm.barn.total === 0) return refuse('farm.nothingToSell', {});
    return ok(farm.sell(farm.barn.lots, 'sale').coins);
  }
  const have = farm.barn.count(good);
  const stocked = checkHas(good, have, count ?? Math.max(1, have));
  return stocked.ok ? ok(farm.sell([[good, count ?? have]], 'sale').coins) : stocked;
}

function deliver(farm: Farm, number: number): Result {
  const order = farm.orders.find((open) => open.number === number);
  if (!order) return refuse('farm.noSuchOrder', { order: number });
  const stocked = checkHas(order.good, farm.barn.count(order.good), order.quantity);
  if (stocked.ok) farm.deliver(order);
  return stocked;
}

function canBuy(farm: Sight, producer: Producer): boolean {
  return farm.ground ? placeAtBest(farm, producer.name, 1).ok : mostOf(farm, producer) > 0;
}

function remove(farm: Farm, id: string, count: number): Result {
  const animal = farm.content.animals.find(({ name }) => name === id);
  if (animal) return farm.removeAnimal(animal, count);
  const crop = farm.content.crops.find(({ name }) => name === id);
  if (crop) return farm.removeCrop(crop, count);
  return refuse('farm.unknownItem', { text: id, kind: 'producer' });
}
