import type { FarmState } from '#engines/farm/index';
import type { Setup } from '#shared/farm/catalog';
import type { Advice } from '#shared/farm/play';
import type { Result } from '#shared/result';
import { IN_BACKGROUND, Thread } from '../thread';
import type { PlannerTasks } from './planner.worker';
import start from './planner.worker?nodeWorker';

const IDLE_MS = 20_000;

/** The planner on its own thread, which ends when it has had no work for a while. */
export class Planner {
  readonly #thread = new Thread<PlannerTasks>(() => start({ workerData: IN_BACKGROUND }));
  #resting: NodeJS.Timeout | undefined;
  #par: { key: string; worth: Promise<Result<number[]>> } | undefined;

  advise(state: FarmState): Promise<Result<Advice[]>> {
    this.#stayAwake();
    return this.#thread.run('advise', state);
  }

  /** Played once for a farm, and remembered. */
  par({ rules, start, seed }: Setup): Promise<Result<number[]>> {
    const key = `${rules} ${start} ${seed}`;
    if (this.#par?.key !== key) {
      this.#stayAwake();
      this.#par = { key, worth: this.#thread.run('par', { rules, start, seed }) };
      // A run that the thread's rest cut short, as when the computer slept, is not remembered.
      const forget = (): void => void (this.#par = undefined);
      this.#par.worth.then(({ ok }) => ok || forget(), forget);
    }
    return this.#par.worth;
  }

  #stayAwake(): void {
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#thread.stop(), IDLE_MS).unref();
  }
}
