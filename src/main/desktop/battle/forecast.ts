import { positionsToRate, verdictOf } from '#engines/battle/index';
import type { BattleLog } from '#shared/battle/log';
import type { Chance } from '#shared/battle/views';
import { battleThread } from '#workers/battle/threads';
import { publish } from '../messages';

/** Few enough that the curve keeps up with the playback as it fills in. */
const POSITIONS_PER_TASK = 8;
/** Long enough to keep the thread warm between a player's orders. */
const IDLE_MS = 10_000;
/** How long a task that nobody wants any more may keep the next battle's waiting. */
const GRACE_MS = 500;

// One thread serves battle after battle: starting it costs more than a whole forecast.
const thread = battleThread();
let idle: NodeJS.Timeout | undefined;

/** The chance of winning along one battle, worked out on a thread as the battle grows. */
export class Forecast {
  readonly #serial: number;
  readonly #log: BattleLog;
  #chances: Chance[] = [];
  /** The task in hand rates moves that are good only up to here. */
  #goodUpTo = Infinity;
  #state: 'resting' | 'working' | 'stopped' = 'resting';
  #grace: NodeJS.Timeout | undefined;

  constructor(serial: number, log: BattleLog) {
    this.#serial = serial;
    this.#log = log;
    this.#publish();
  }

  /** Starts on whatever positions are not rated yet. */
  catchUp(): void {
    if (this.#state === 'resting') void this.#work();
  }

  /** The battle has changed after this position: its moves are others, or it has ended there. */
  reviseAfter(position: number): void {
    this.#goodUpTo = Math.min(this.#goodUpTo, position);
    this.#keep([]);
  }

  stop(): void {
    if (this.#state === 'working') this.#grace = setTimeout(() => thread.stop(), GRACE_MS);
    this.#state = 'stopped';
  }

  async #work(): Promise<void> {
    for (let positions = this.#next(); positions.length > 0; positions = this.#next()) {
      this.#state = 'working';
      this.#goodUpTo = Infinity;
      const log = { ...this.#log, moves: this.#log.moves.slice(0, positions.at(-1)) };
      clearTimeout(idle);
      const rated = await thread.run('estimateChances', { log, positions });
      clearTimeout(this.#grace);
      clearTimeout(idle);
      idle = setTimeout(() => thread.stop(), IDLE_MS).unref();
      if (this.#state !== 'working') return;
      // A task cut short by either timer is simply asked for again.
      this.#keep(rated.ok ? rated.value : []);
    }
    this.#state = 'resting';
  }

  #keep(more: Chance[]): void {
    this.#chances = [...this.#chances, ...more].filter(
      ({ position }) => position <= this.#goodUpTo,
    );
    this.#publish();
  }

  #next(): number[] {
    return positionsToRate(this.#log, this.#chances.at(-1)?.position).slice(0, POSITIONS_PER_TASK);
  }

  #publish(): void {
    const { winner, moves } = this.#log;
    const chances = this.#chances;
    const isWhole = winner && winner !== 'draw' && chances.at(-1)?.position === moves.length;
    const verdict = isWhole ? verdictOf(chances, winner, this.#log) : undefined;
    publish('battle.chances', { serial: this.#serial, chances, verdict });
  }
}
