import { conditionsOf, outcomeOf, Replay, type Match } from '#engines/battle/index';
import { isFinished, type BattleLog, type FinishedLog } from '#shared/battle/log';
import type { ArenaView } from '#shared/battle/views';
import { ok, refuse, type Result } from '#shared/result';
import { publish } from '../messages';
import { Forecast } from './forecast';

/** A battle to put on show. */
export interface Show extends Pick<ArenaView, 'origin' | 'rung'> {
  log: BattleLog;
  /** There if the player commands a side. Its log is `log`. */
  match?: Match;
  /** Where it was left, if it opens there. */
  seen?: number;
  /** Called when the match has changed, or the player has seen more of it. */
  onProgress?: (seen: number) => void;
  /** Called once, when the player first gets to the end. */
  onFinished?: (log: FinishedLog) => Promise<unknown>;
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
  #settling: Promise<unknown> | undefined;

  constructor(show: Show) {
    this.#show = show;
    this.#position = this.#seen = Math.min(show.seen ?? 0, show.log.moves.length);
    this.#replay = new Replay(show.log.setup);
    this.#forecast = new Forecast(this.#serial, show.log);
    this.#publishBattle();
    this.#publishFrame();
    // Drawn-up squads wait for their first move, so that launching starts no thread.
    if (show.origin !== 'drawnUp') this.#forecast.catchUp();
    // A draw at once has no move to seek to, and a resumed battle may be over.
    if (this.#position === show.log.moves.length) void this.#settle();
  }

  get log(): BattleLog {
    return this.#show.log;
  }

  /** Whether replacing this battle would throw the player's orders away. */
  get isUnderWay(): boolean {
    return this.#hasOrders && !this.isOver;
  }

  /** An end that the player could still avert by a halt does not count. */
  get isOver(): boolean {
    return isFinished(this.log) && !this.#show.match?.canHalt(this.#seen);
  }

  async seek(position: number): Promise<void> {
    this.#position = Math.min(position, this.log.moves.length);
    if (this.#position > this.#seen) {
      this.#seen = this.#position;
      this.#show.onProgress?.(this.#seen);
    }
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
    await this.#showChange(this.#position, this.#position + 1);
    return result;
  }

  /** Calls off the standing orders. What the player has been shown stays as it was. */
  async halt(onScreen: number): Promise<Result> {
    const { match } = this.#show;
    if (!match) return refuse('battle.notYourTurn', {});
    const position = Math.min(Math.max(onScreen, this.#seen), this.log.moves.length);
    match.halt(position);
    await this.#showChange(position, position);
    return ok();
  }

  /** Takes the battle off show. One that the player has fought to its end still counts. */
  async close(): Promise<void> {
    this.#forecast.stop();
    await (this.#hasOrders ? this.#settle() : this.#settling);
  }

  get #hasOrders(): boolean {
    const record = this.#show.match?.record;
    return record !== undefined && (record.orders.length > 0 || record.ending !== undefined);
  }

  async #showChange(after: number, position: number): Promise<void> {
    this.#forecast.reviseAfter(after);
    this.#show.onProgress?.(this.#seen);
    this.#publishBattle();
    await this.seek(position);
  }

  async #settle(): Promise<void> {
    const { log, onFinished } = this.#show;
    if (isFinished(log) && this.isOver) await (this.#settling ??= onFinished?.(log));
  }

  #publishBattle(): void {
    const { log, origin, rung, match } = this.#show;
    const delegated = match?.record.ending === 'delegated';
    const conditions = conditionsOf(log);
    publish('battle', { ...log, conditions, serial: this.#serial, origin, rung, delegated });
  }

  #publishFrame(): void {
    const { log, match } = this.#show;
    const position = this.#position;
    const isLast = position === log.moves.length;
    this.#replay.seek(log.moves, position);
    const turn = isLast ? match?.turn : undefined;
    const { units, toss } = match && turn ? match : this.#replay;
    const focus = position === this.#seen ? match?.record.standing.focus : undefined;
    publish('battle.frame', {
      serial: this.#serial,
      position,
      seen: this.#seen,
      units,
      toss,
      focus: units.find(({ id, hp }) => id === focus && hp > 0)?.id,
      canHalt: match?.canHalt(this.#seen),
      move: log.moves[position - 1],
      turn: turn && { ...turn, settled: match?.settled },
      outcome: isLast && isFinished(log) ? outcomeOf(log) : undefined,
    });
  }
}
