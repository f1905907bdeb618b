import type { NoDetails } from '../noDetails';
import type { FigureId } from './figures';
import type { Race, Winner } from './races';

/** Why one move of a log cannot have happened. Units are named by id, as in the file. */
export type MoveFault =
  | { kind: 'missing' | 'afterEnd' }
  | { kind: 'malformed'; field: string }
  | { kind: 'unknownUnit' | 'dead' | 'outOfTurn' | 'mustAct' | 'ability'; unit: string }
  | { kind: 'target'; unit: string; ability: string }
  | { kind: 'differs'; field: string; found: string; expected: string };

export interface BattleRefusals {
  'battle.figure': { id: FigureId; text: string };
  'battle.squadSize': { race: Race; size: number };
  'battle.emptyRange': NoDetails;
  'battle.nothingToExport': NoDetails;
  'battle.wrongUnits': { unit: string };
  'battle.wrongMove': { move: number; fault: MoveFault };
  'battle.wrongOrder': { order: number };
  'battle.cutOff': { move: number };
  'battle.wrongWinner': { found: Winner; expected: Winner };
  'battle.notYourTurn': NoDetails;
  'battle.notLost': NoDetails;
  'battle.wrongYield': NoDetails;
  'battle.unknownOrder': { text: string };
  'battle.illegalOrder': NoDetails;
  'battle.unfinished': NoDetails;
  'battle.underWay': NoDetails;
  'battle.cannotShowLogs': { folder: string };
}
