import type { NoDetails } from '../../noDetails';
import type { Ability, Aim } from './effects';
import type { Ending } from './events';
import type { Order, UnitId } from './setup';

/** Why a step cannot be taken. */
interface StepRefusals {
  'outpost.unknownCommand': { text: string };
  'outpost.unknownPlace': { text: string };
  'outpost.malformedOrder': { kind: Order['kind'] };
  'outpost.raidOver': NoDetails;
  'outpost.stillPlacing': NoDetails;
  'outpost.noDefender': { unit: UnitId };
  'outpost.hasActed': { unit: UnitId };
  'outpost.noAbility': { unit: UnitId };
  'outpost.resting': { unit: UnitId; rounds: number };
  'outpost.badMove': { place: string };
  'outpost.badTarget': { place: string; aim: Aim };
  'outpost.badSecondPlace': { wanted: NonNullable<Ability['to']> | 'none' };
}

export type StepRefusal = {
  [Code in keyof StepRefusals]: { code: Code; details: StepRefusals[Code] };
}[keyof StepRefusals];

export interface RaidRefusals extends StepRefusals {
  'outpost.noRaid': NoDetails;
  'outpost.needsFile': NoDetails;
  'outpost.nothingToUndo': NoDetails;
  'outpost.raidUnfinished': NoDetails;
  'outpost.squadFull': { max: number };
  'outpost.squadEmpty': NoDetails;
  'outpost.noSuchHero': NoDetails;
  'outpost.wrongStep': { step: number; text: string; why: StepRefusal };
  'outpost.wrongEnding': { found: Ending; expected: Ending | undefined };
}
