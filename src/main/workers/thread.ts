import { constants, setPriority } from 'node:os';
import { parentPort, workerData, type Worker } from 'node:worker_threads';
import { CANCELLED, ok, type Result } from '#shared/result';

/** Plain functions of plain data, by name. */
type Tasks = Record<string, (input: never) => unknown>;

interface Waiter {
  resolve(result: Result<never>): void;
  reject(error: unknown): void;
}

/** The `workerData` of a thread that should give way to the window. */
export const IN_BACKGROUND = 'background';

/** Called once by a worker's entry file, with the tasks that it offers. */
export function serve(tasks: Tasks): void {
  // Only on Linux does a priority belong to one thread. Elsewhere it would slow the whole app.
  if (workerData === IN_BACKGROUND && process.platform === 'linux') {
    setPriority(constants.priority.PRIORITY_LOW);
  }
  parentPort?.on('message', ({ name, input }: { name: string; input: never }) => {
    parentPort?.postMessage(tasks[name]?.(input));
  });
}

/** Runs a worker's tasks in order. The thread starts when first needed, and again after `stop`. */
export class Thread<Offered extends Tasks> {
  readonly #start: () => Worker;
  #running: { worker: Worker; waiting: Waiter[] } | undefined;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  run<Name extends keyof Offered & string>(
    name: Name,
    input: Parameters<Offered[Name]>[0],
  ): Promise<Result<ReturnType<Offered[Name]>>> {
    const { worker, waiting } = (this.#running ??= this.#launch());
    return new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.ref();
      worker.postMessage({ name, input });
    });
  }

  /** Ends the thread at once and frees its memory. Unfinished tasks come back cancelled. */
  stop(): void {
    const running = this.#running;
    this.#running = undefined;
    void running?.worker.terminate();
    for (const waiter of running?.waiting.splice(0) ?? []) waiter.resolve(CANCELLED);
  }

  #launch(): { worker: Worker; waiting: Waiter[] } {
    const worker = this.#start();
    const waiting: Waiter[] = [];
    worker.on('message', (output: unknown) => {
      waiting.shift()?.resolve(ok(output as never));
      // An idle thread must not keep the terminal command from ending.
      if (waiting.length === 0) worker.unref();
    });
    worker.on('error', (error) => {
      if (this.#running?.worker === worker) this.#running = undefined;
      for (const waiter of waiting.splice(0)) waiter.reject(error);
    });
    return { worker, waiting };
  }
}
