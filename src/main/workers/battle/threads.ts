import { IN_BACKGROUND, Thread } from '../thread';
import startWorker from './battle.worker?nodeWorker';
import type { BattleThread, TASKS } from './tasks';

/** It costs nothing until it is given a task. */
export function battleThread(): BattleThread {
  return new Thread<typeof TASKS>(() => startWorker({}));
}

/** For long runs beside a window that is in use. */
export function backgroundThread(): BattleThread {
  return new Thread<typeof TASKS>(() => startWorker({ workerData: IN_BACKGROUND }));
}
