import type { GoodId, Setup } from '#shared/farm/catalog';
import { MAX_DAYS_AT_ONCE } from '#shared/farm/limits';
import type { ActionId, Command, DayReport, FarmEvent, Outcome } from '#shared/farm/play';
import { ok, refuse, type Result } from '#shared/result';
import { availableActions } from './actions';
import { buildWorkshop, enlargeBarn, setPaused } from './buildings';
import { checkCount, checkHas } from './checks';
import { joinReports, passDay } from './day';
import { isStillNews, needsPlayer, watch } from './events';
import { Farm } from './farm';
import { ALL_ANIMALS, ALL_CROPS } from './items';
import { toCoins } from './money';
import { surplusLots } from './selling';
import { askPercent, askPrice } from './standingOrders';
import { startingState, type FarmState } from './state';

const MAX_UNDO = 500;

/** Whoever is playing: it supplies typed commands and takes their results. */
export interface GamePort {
  /** Gives nothing when the player has left. */
  nextCommand(actions: ActionId[]): Promise<Command | undefined>;
  show(result: Result<Outcome>): void | Promise<void>;
}

type DaysCommand = Extract<Command, { days: number }>;

/** Runs a game: every command, from the window, the terminal or a bot, comes through `play`. */
export class GameManager {
  #farm: Farm;
  /** The farm before each of today's moves. It is not saved. */
  #undo: FarmState[] = [];

  constructor(state: FarmState) {
    this.#farm = new Farm(state);
  }

  static start(setup: Setup): GameManager {
    return new GameManager(startingState(setup));
  }

  get farm(): Farm {
    return this.#farm;
  }

  /** Puts a saved farm in this one's place. */
  load(state: FarmState): void {
    this.#farm = new Farm(state);
    this.#undo = [];
  }

  async runGame(port: GamePort): Promise<void> {
    for (;;) {
      const command = await port.nextCommand(this.displayAvailableActions());
      if (!command) return;
      await port.show(this.play(command));
    }
  }

  displayAvailableActions(): ActionId[] {
    const actions = availableActions(this.#farm);
    return this.#undo.length > 0 ? [...actions, 'undo'] : actions;
  }

  buyAnimal(animalName: string, count = 1): Result {
    const animal = ALL_ANIMALS.find(({ name }) => name === animalName);
    if (!animal) return refuse('farm.unknownItem', { text: animalName, kind: 'animal' });
    return this.#farm.addAnimal(animal, count);
  }

  plantCrop(cropName: string, count = 1): Result {
    const crop = ALL_CROPS.find(({ name }) => name === cropName);
    if (!crop) return refuse('farm.unknownItem', { text: cropName, kind: 'crop' });
    return this.#farm.addCrop(crop, count);
  }

  /** Sells everything, all of one good, or `count` of it. Gives the takings. */
  sellProducts(good?: GoodId, count?: number): Result<number> {
    const farm = this.#farm;
    if (good === undefined) {
      if (farm.barn.total === 0) return refuse('farm.nothingToSell', {});
      return ok(farm.sell(farm.barn.lots, 'sale').coins);
    }
    const have = farm.barn.count(good);
    const stocked = checkHas(good, have, count ?? Math.max(1, have));
    return stocked.ok ? ok(farm.sell([[good, count ?? have]], 'sale').coins) : stocked;
  }

  buyLandImprovement(improvementName: string): Result {
    return this.#farm.buyLandImprovement(improvementName);
  }

  /** Does all of a command, or none of it. */
  play(command: Command): Result<Outcome> {
    const before = this.#farm.toState();
    const played = this.#play(command, before);
    if (!played.ok) return played;
    return ok({ command, coins: toCoins(this.#farm.cents - before.money), ...played.value });
  }

  #play(command: Command, before: FarmState): Result<Pick<Outcome, 'report' | 'events'>> {
    if (command.type === 'undo') {
      const earlier = this.#undo.pop();
      if (!earlier) return refuse('farm.nothingToUndo', {});
      this.#farm = new Farm(earlier);
      return ok({ events: [] });
    }
    if ('days' in command) {
      const passed = this.#passDays(command);
      if (passed.ok) this.#undo = [];
      else this.#farm = new Farm(before);
      return passed;
    }
    const eventsSince = watch(this.#farm);
    const moved = this.#move(command);
    if (!moved.ok) return moved;
    if (this.#undo.push(before) > MAX_UNDO) this.#undo.shift();
    return ok({ events: eventsSince() });
  }

  #move(command: Exclude<Command, DaysCommand | { type: 'undo' }>): Result<unknown> {
    const farm = this.#farm;
    switch (command.type) {
      case 'buy':
        return this.buyAnimal(command.id, command.count);
      case 'plant':
        return this.plantCrop(command.id, command.count);
      case 'remove':
        return this.#remove(command.id, command.count);
      case 'sell':
        return this.sellProducts(command.id, command.count);
      case 'surplus': {
        const lots = surplusLots(farm);
        return lots.length > 0 ? ok(farm.sell(lots, 'sale')) : refuse('farm.noSurplus', {});
      }
      case 'improve':
        return this.buyLandImprovement(command.id);
      case 'autosell':
        return askPrice(farm, command.id, command.price);
      case 'autosellAll':
        return askPercent(farm, command.percent);
      case 'build':
        return buildWorkshop(farm, command.id);
      case 'pause':
      case 'resume':
        return setPaused(farm, command.id, command.type === 'pause');
      case 'enlarge':
        return enlargeBarn(farm);
      case 'deliver':
        return farm.deliver(command.order);
    }
  }

  #remove(id: string, count: number): Result {
    const animal = ALL_ANIMALS.find(({ name }) => name === id);
    if (animal) return this.#farm.removeAnimal(animal, count);
    const crop = ALL_CROPS.find(({ name }) => name === id);
    if (crop) return this.#farm.removeCrop(crop, count);
    return refuse('farm.unknownItem', { text: id, kind: 'producer' });
  }

  #passDays({ type, days }: DaysCommand): Result<Pick<Outcome, 'report' | 'events'>> {
    const counted = checkCount(days, MAX_DAYS_AT_ONCE);
    if (!counted.ok) return counted;
    let report: DayReport | undefined;
    let events: FarmEvent[] = [];
    for (let passed = 0; passed < days; passed++) {
      const eventsSince = watch(this.#farm);
      const day = passDay(this.#farm);
      if (!day.ok) {
        if (report && type === 'skip') break;
        if (!report || day.refusal.code !== 'farm.cannotPayDay') return day;
        return refuse('farm.cannotPayDay', { ...day.refusal.details, today: false });
      }
      report = report ? joinReports(report, day.value) : day.value;
      const news = eventsSince();
      events = [...events.filter((old) => isStillNews(old, news, this.#farm.day)), ...news];
      if (type === 'skip' && news.some(needsPlayer)) break;
    }
    return ok({ report, events });
  }
}
