import type { Condition } from '../srd/conditions';
import type { LogEntry } from './log';

export const MAX_LOG_ENTRIES = 30;
export const MAX_CONCENTRATION_SAVES = 10;
/** Of one roll. */
export const MAX_ADDENDS = 16;

/** Counts what is lost and spent, so that a new level or an edit needs no correction here. */
export interface PlayState {
  damage?: number;
  temporary?: number;
  /** What a spell such as aid adds to the maximum, until a long rest. */
  raised?: number;
  successes?: number;
  failures?: number;
  conditions?: readonly Condition[];
  exhaustion?: number;
  inspiration?: boolean;
  hitDiceSpent?: number;
  /** By a resource's id, or `slots.3` for the slots of a level. A created slot counts as −1. */
  spent?: Readonly<Record<string, number>>;
  /** The ids of the features and spells that are switched on, such as rage or a blessing. */
  effects?: readonly string[];
  /** The id of the spell. */
  concentration?: string;
  /** The difficulties of the saves that damage has called for, the oldest first. */
  concentrationSaves?: readonly number[];
  /** The saves made to stay up at 0 hit points since the last rest. Each is harder. */
  lastStands?: number;
  initiative?: number;
  /** The newest first. */
  log?: readonly LogEntry[];
}
