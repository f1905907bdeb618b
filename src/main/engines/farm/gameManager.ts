import { idsOf, type GoodId, type Setup } from '#shared/farm/catalog';
import { COMMANDS, type ActionId, type Command } from '#shared/farm/commands';
import type { News, Outcome } from '#shared/farm/play';
import { ok, refuse, type Result } from '#shared/result';
import { passDays } from './day';
import { isStillTrue, joinEvents, watch } from './events';
import { Farm } from './farm';
import { prizesOf } from './milestones';
import { toCoins } from './money';
import { buyAnimal, makeMove, moveOf, MOVES, plantCrop, sell, type MoveId } from './moves';
import { startingState, type FarmState } from './state';
import { hasFailed } from './worth';

const MAX_UNDO = 500;

/** Whoever is playing: it supplies typed commands and takes their results. */
export interface GamePort {
  /** Gives nothing when the player has left. */
  nextCommand(actions: ActionId[]): Promise<Command | undefined>;
  show(result: Result<Outcome>): void | Promise<void>;
}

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

  /** The actions that have something to act on now. */
  displayAvailableActions(): ActionId[] {
    const failed = hasFailed(this.#farm);
    return idsOf(COMMANDS).filter((type) => {
      if (type === 'undo') return this.#undo.length > 0;
      return !failed && (type === 'next' || type === 'skip' || MOVES[type].isPossible(this.#farm));
    });
  }

  buyAnimal(animalName: string, count = 1): Result {
    return buyAnimal(this.#farm, animalName, count);
  }

  plantCrop(cropName: string, count = 1): Result {
    return plantCrop(this.#farm, cropName, count);
  }

  /** Sells everything, all of one good, or `count` of it. Gives the takings. */
  sellProducts(good?: GoodId, count?: number): Result<number> {
    return sell(this.#farm, good, count);
  }

  buyLandImprovement(improvementName: string): Result {
    return this.#farm.buyLandImprovement(improvementName);
  }

  /** Does all of a command, or none of it. */
  play(command: Command): Result<Outcome> {
    const before = this.#farm.toState();
    const move = moveOf(this.#farm, command);
    const played = this.#play(command, before);
    if (!played.ok) return played;
    const coins = toCoins(this.#farm.cents - before.money - prizesOf(played.value.events));
    return ok({ ...move, coins, ...played.value });
  }

  #play(command: Command, before: FarmState): Result<News> {
    if (command.type === 'undo') return this.#takeBack();
    if (command.type === 'next' || command.type === 'skip') return this.#passDays(command, before);
    return this.#move(command, before);
  }

  #takeBack(): Result<News> {
    const earlier = this.#undo.pop();
    if (!earlier) return refuse('farm.nothingToUndo', {});
    this.#farm = new Farm(earlier);
    return ok({ events: [] });
  }

  #passDays(command: Command<'next' | 'skip'>, before: FarmState): Result<News> {
    const passed = passDays(this.#farm, command);
    if (passed.ok) {
      this.#undo = [];
      this.#tell(passed.value);
    } else this.#farm = new Farm(before);
    return passed;
  }

  #move(command: Command<MoveId>, before: FarmState): Result<News> {
    const eventsSince = watch(this.#farm);
    const moved = makeMove(this.#farm, command);
    if (!moved.ok) return moved;
    if (this.#undo.push(before) > MAX_UNDO) this.#undo.shift();
    const events = eventsSince();
    this.#tell({ ...before.news, events: joinEvents(before.news.events, events, before.day) });
    return ok({ events });
  }

  #tell(news: News): void {
    const events = news.events.filter((event) => isStillTrue(this.#farm, event));
    this.#farm.setNews({ ...news, events });
  }
}
