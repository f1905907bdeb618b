import type { Game } from '../games';
import type { NoDetails } from '../noDetails';

export type DiskFault =
  'missing' | 'folder' | 'denied' | 'locked' | 'blocked' | 'full' | 'name' | 'other';

/** What is wrong with one field of a file. */
export type FieldFault =
  | { kind: 'missing' | 'unknown' | 'invalid' }
  | { kind: 'type'; expected: 'number' | 'whole' | 'text' | 'flag' | 'list' | 'object' }
  | { kind: 'below' | 'above'; limit: number; of: 'value' | 'length' };

export interface CommonRefusals {
  cancelled: NoDetails;
  unexpected: { message: string };
  'call.invalid': { call: string };
  'seed.empty': NoDetails;
  'seed.tooLong': { length: number; max: number };
  'number.notInRange': { text: string; min: number; max: number };
  'choice.unknown': { text: string; choices: readonly string[] };
  'file.cannotRead': { fault: DiskFault; reason: string };
  'file.cannotWrite': { fault: DiskFault; reason: string };
  'file.tooLarge': { megabytes: number };
  'file.damaged': { how: 'empty' | 'blank' | 'syntax' | 'encoding' };
  'file.badLine': { line: number };
  'file.foreign': NoDetails;
  'file.otherGame': { found: Game; wanted: Game };
  'file.newer': { version: number };
  'file.wouldReplace': { game: Game; isNewer: boolean };
  'file.noBackup': NoDetails;
  'file.badField': { field: string; found: string; fault: FieldFault };
}
