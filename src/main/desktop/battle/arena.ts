import type { Match } from '#engines/battle/match';
import { Replay } from '#engines/battle/replay';
import { outcomeOf } from '#engines/battle/statistics';
import { isFinished, type BattleLog, type FinishedLog } from '#shared/battle/log';
import type { ArenaView } from '#shared/battle/views';
import { refuse, type Result } from '#shared/result';
import { publish } from '../messages';
import { Forecast } from './forecast';

/** A battle to put on show. */
export interface Show extends Pick<ArenaView, 'origin' | 'rung'> {
  log: BattleLog;
  /** There if the player commands a side. Its log is `log`. */
  match?: Match;
  /** Called once, when the player first gets to the end. */
  onFinished?: (log: FinishedLog) => Promise<void>;
}

let lastSerial = 0;

/** One battle on show, and how far into it the player has looked. */
export class Arena {
  readonly #serial = ++lastSerial;
  readonly #show: Show;
  readonly #replay: Replay;
  readonly #forecast: Forecast;
  #position = 0;
  #seen = 0;
  #settling: Promise<void> | undefined;
  #hasOrders = false;

  constructor(show: Show) {
    this.#show = show;
    this.#replay = new Replay(show.log.setup);
    this.#forecast = new Forecast(this.#serial, show.log);
    this.#publishBattle();
    this.#publishFrame();
    // Drawn-up squads wait for their first move, so that launching starts no thread.
    if (show.origin !== 'drawnUp') this.#forecast.catchUp();
    // A draw at once has no move to seek to.
    if (show.log.moves.length === 0) void this.#settle();
  }

  get log(): BattleLog {
    return this.#show.log;
  }

  /** Whether replacing this battle would throw away orders that no file holds. */
  get isUnderWay(): boolean {
    return this.#hasOrders && !isFinished(this.log);
  }

  async seek(position: number): Promise<void> {
    this.#position = Math.min(position, this.log.moves.length);
    this.#seen = Math.max(this.#seen, this.#position);
    this.#publishFrame();
    this.#forecast.catchUp();
    if (this.#position === this.log.moves.length) await this.#settle();
  }

  /** Asks the match for something, if there is a match and the player is looking at its present. */
  ask<T>(question: (match: Match) => Result<T>): Result<T> {
    const { match } = this.#show;
    const isPresent = this.#position === this.log.moves.length;
    return match && isPresent ? question(match) : refuse('battle.notYourTurn', {});
  }

  /** Has the match move on, and shows the first of the moves that follow. */
  async command(order: (match: Match) => Result): Promise<Result> {
    const result = this.ask(order);
    if (!result.ok) return result;
    this.#hasOrders = true;
    this.#publishBattle();
    await this.seek(this.#position + 1);
    return result;
  }

  /** Takes the battle off show. One that the player has fought to its end still counts. */
  async close(): Promise<void> {
    this.#forecast.stop();
    await (this.#hasOrders ? this.#settle() : this.#settling);
  }

  async #settle(): Promise<void> {
    const { log, onFinished } = this.#show;
    if (isFinished(log)) await (this.#settling ??= onFinished?.(log));
  }

  #publishBattle(): void {
    const { log, origin, rung } = this.#show;
    publish('battle', { ...log, serial: this.#serial, origin, rung });
  }

  #publishFrame(): void {
    const { log, match } = this.#show;
    const position = this.#position;
    const isLast = position === log.moves.length;
    this.#replay.seek(log.moves, position);
    publish('battle.frame', {
      serial: this.#serial,
      position,
      seen: this.#seen,
      units: this.#replay.units,
      move: log.moves[position - 1],
      turn: isLast ? match?.turn : undefined,
      outcome: isLast && isFinished(log) ? outcomeOf(log) : undefined,
    });
  }
}
