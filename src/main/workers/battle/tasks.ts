import { estimateChances, playBatch } from '#engines/battle/index';
import type { Thread } from '../thread';

/** The engine's long work, as a thread offers it. */
export const TASKS = { estimateChances, playBatch };

export type BattleThread = Pick<Thread<typeof TASKS>, 'run' | 'stop'>;
