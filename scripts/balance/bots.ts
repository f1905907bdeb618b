// Seeded players. Each one plays through `GameManager`, as a person does.
import { checkImprovement, mostOf, roomFor } from '#engines/farm/checks';
import { Forecast } from '#engines/farm/forecast';
import { GameManager } from '#engines/farm/gameManager';
import { ALL_IMPROVEMENTS, ALL_PRODUCERS } from '#engines/farm/items';
import { toCents } from '#engines/farm/money';
import { planDay } from '#engines/farm/planner/planner';
import { ALL_MEANS, best, purchaseOf } from '#engines/farm/planner/investing';
import type { Producer } from '#engines/farm/producer';
import type { FarmState } from '#engines/farm/state';
import { netWorth, profitAt } from '#engines/farm/worth';
import { YEAR_DAYS, type Season } from '#shared/farm/calendar';
import {
  LEVELS,
  type Counts,
  type ImprovementId,
  type ItemId,
  type ProducerId,
  type Setup,
} from '#shared/farm/catalog';
import { at } from '#shared/lists';

const GIVE_UP_DAY = 400;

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
    if (game.farm.level === LEVELS.length) topLevelDay = Math.min(topLevelDay, day);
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
    const { level } = game.farm;
    const stopgap = best(
      ALL_PRODUCERS.filter((p) => p.level <= level),
      perLand,
    );
    const only = kind.level <= level ? kind : (stopgap ?? kind);
    for (const [other, count] of game.farm.holdings) {
      if (other !== only) game.play({ type: 'remove', id: other.name, count });
    }
    planDay(game, { ...ALL_MEANS, producers: [only] });
    night(game);
  }
  return profitAt(setup, netWorth(game.farm));
}

/** The days until a farm with this land has gained its cost over a twin that buys no more land. */
export function paybackDays(morning: FarmState, id: ImprovementId, giveUpAfter: number): number {
  const improvements = ALL_IMPROVEMENTS.filter((land) => land.getName() === id);
  const cost = toCents(improvements[0]?.getCost() ?? 0);
  const [larger, twin] = [new GameManager(morning), new GameManager(morning)];
  for (let day = 1; day <= giveUpAfter; day++) {
    planDay(larger, { ...ALL_MEANS, improvements });
    planDay(twin, { ...ALL_MEANS, improvements: [] });
    [larger, twin].forEach(night);
    // Net worth counts land at cost, so the land itself is taken out again.
    if (netWorth(larger.farm) - cost >= netWorth(twin.farm)) return day;
  }
  return Infinity;
}

/** Buys the shop's best profit for its land, one at a time. Gives whether it bought anything. */
function buyGreedily(game: GameManager, season?: Season): boolean {
  const { farm } = game;
  const forecast = new Forecast(farm, season && { [season]: 1 });
  const perLand = (producer: Producer): number =>
    forecast.gainFrom(producer, 1) / producer.landUsage;
  const fitting = ALL_PRODUCERS.filter(
    (p) => p.level <= farm.level && p.landUsage <= farm.freeLand && roomFor(farm, p) > 0,
  );
  const choice = best(fitting, perLand);
  if (!choice || perLand(choice) <= 0 || mostOf(farm, choice) === 0) return false;
  return game.play(purchaseOf(choice, 1)).ok;
}

/**
 * A greedy player sells everything each morning, buys land when it has none, and never removes,
 * builds or delivers. Gives the days that it waits for each level, and its profit for the year.
 */
export function greedyGame(setup: Setup): { waits: number[]; profit: number } {
  const game = GameManager.start(setup);
  const reachedOn = [1];
  let profit = 0;
  for (let day = 1; day <= YEAR_DAYS || reachedOn.length < LEVELS.length; day++) {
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
  const land = game.farm.landImprovements.find((next) => checkImprovement(game.farm, next).ok);
  return (
    game.farm.freeLand === 0 && land !== undefined && game.buyLandImprovement(land.getName()).ok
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
