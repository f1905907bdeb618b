// Seeded players. Each one plays through `GameManager`, as a person does.
import {
  Forecast,
  GameManager,
  netWorth,
  planDay,
  profitAt,
  roomFor,
  toCents,
} from '#engines/farm/index';
import type { FarmState, Producer } from '#engines/farm/index';
import { YEAR_DAYS, type Season } from '#shared/farm/calendar';
import {
  type Counts,
  type ImprovementId,
  type ItemId,
  type ProducerId,
  type Setup,
} from '#shared/farm/catalog';
import { at } from '#shared/lists';

const GIVE_UP_DAY = 400;

function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

function night(game: GameManager): void {
  const passed = game.play({ type: 'next', days: 1 });
  if (!passed.ok) throw new Error(`A bot is stuck: ${passed.refusal.code}`);
}

export interface PlannerYear {
  profit: number;
  topLevelDay: number;
  bought: Set<ItemId>;
  /** The farm on the morning of each purchase of land. */
  beforeLand: Map<ImprovementId, FarmState>;
  end: FarmState;
  /** The land under each kind at the end. */
  mix: Counts<ProducerId>;
}

export function plannerYear(setup: Setup): PlannerYear {
  const game = GameManager.start(setup);
  const [bought, beforeLand] = [new Set<ItemId>(), new Map<ImprovementId, FarmState>()];
  let topLevelDay = Infinity;
  for (let day = 1; day <= YEAR_DAYS; day++) {
    const morning = game.farm.toState();
    for (const { command } of planDay(game)) {
      if (command.type === 'improve') beforeLand.set(command.id, morning);
      const isPurchase = ['buy', 'plant', 'build', 'improve'].includes(command.type);
      if (isPurchase && 'id' in command && command.id) bought.add(command.id);
    }
    night(game);
    if (game.farm.level === game.farm.content.levels.length)
      topLevelDay = Math.min(topLevelDay, day);
  }
  const profit = profitAt(setup, netWorth(game.farm));
  return { profit, topLevelDay, bought, beforeLand, end: game.farm.toState(), mix: mixOf(game) };
}

/**
 * The year's profit of the planner held to one kind. It has workshops, orders and land, and may
 * farm the best-paying single kind on offer until its own unlocks.
 */
export function singleKindYear(setup: Setup, kind: Producer): number {
  const game = GameManager.start(setup);
  const perLand = (p: Producer): number =>
    (p.productPrice * p.productQuantity * 100 - p.upkeep) / p.landUsage;
  for (let day = 1; day <= YEAR_DAYS; day++) {
    const { level, content } = game.farm;
    const stopgap = best(
      content.producers.filter((p) => p.level <= level),
      perLand,
    );
    const only = kind.level <= level ? kind : (stopgap ?? kind);
    for (const [other, count] of game.farm.holdings) {
      if (other !== only) game.play({ type: 'remove', id: other.name, count });
    }
    planDay(game, { ...content, producers: [only] });
    night(game);
  }
  return profitAt(setup, netWorth(game.farm));
}

/** The days until a farm with this land has gained its cost over a twin that buys no more land. */
export function paybackDays(morning: FarmState, id: ImprovementId, giveUpAfter: number): number {
  const [larger, twin] = [new GameManager(morning), new GameManager(morning)];
  const { content } = larger.farm;
  const improvements = content.improvements.filter((land) => land.getName() === id);
  const cost = toCents(at(improvements, 0).getCost());
  for (let day = 1; day <= giveUpAfter; day++) {
    planDay(larger, { ...content, improvements });
    planDay(twin, { ...content, improvements: [] });
    [larger, twin].forEach(night);
    // Net worth counts land at cost, so the land itself is taken out again.
    if (netWorth(larger.farm) - cost >= netWorth(twin.farm)) return day;
  }
  return Infinity;
}

/** Buys the season's best profit for its land, one at a time. Gives whether it bought anything. */
function buyGreedily(game: GameManager, season?: Season): boolean {
  const { farm } = game;
  const forecast = new Forecast(farm, season && { [season]: 1 });
  const perLand = (producer: Producer): number =>
    forecast.gainFrom(producer, 1) / producer.landUsage;
  const fitting = farm.content.producers.filter(
    (p) => p.level <= farm.level && p.landUsage <= farm.freeLand && roomFor(farm, p) > 0,
  );
  const choice = best(fitting, perLand);
  if (!choice || perLand(choice) <= 0) return false;
  return (choice.kind === 'animal' ? game.buyAnimal(choice.name) : game.plantCrop(choice.name)).ok;
}

/**
 * A greedy player sells everything each morning, buys land when it has none, and never removes,
 * builds or delivers. Gives the days that it waits for each level, and its profit for the year.
 */
export function greedyGame(setup: Setup): { waits: number[]; profit: number } {
  const game = GameManager.start(setup);
  const reachedOn = [1];
  let profit = 0;
  for (let day = 1; day <= YEAR_DAYS || reachedOn.length < game.farm.content.levels.length; day++) {
    if (day > GIVE_UP_DAY) return { waits: [Infinity, Infinity], profit };
    game.play({ type: 'sell' });
    while (reachedOn.length < game.farm.level) reachedOn.push(day);
    while (buyGreedily(game) || buyLandIfFull(game));
    night(game);
    if (day === YEAR_DAYS) profit = profitAt(setup, netWorth(game.farm));
  }
  return { waits: reachedOn.slice(1).map((day, index) => day - at(reachedOn, index)), profit };
}

function buyLandIfFull(game: GameManager): boolean {
  const { freeLand, landImprovements } = game.farm;
  return (
    freeLand === 0 && landImprovements.some((land) => game.buyLandImprovement(land.getName()).ok)
  );
}

/** The land given to each kind when a farm is cleared and refilled for one season, money no object. */
export function bestMix(state: FarmState, season: Season): Counts<ProducerId> {
  const game = new GameManager({ ...state, animals: {}, crops: {}, money: toCents(1e9) });
  while (buyGreedily(game, season));
  return mixOf(game);
}

function mixOf(game: GameManager): Counts<ProducerId> {
  return Object.fromEntries(game.farm.holdings.map(([p, count]) => [p.name, count * p.landUsage]));
}
