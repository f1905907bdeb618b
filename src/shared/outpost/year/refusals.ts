import type { NoDetails } from '../../noDetails';

/** Another of the outpost's refusals. */
export interface Cause {
  code: string;
  details: object;
}

export interface YearRefusals {
  'outpost.malformedMove': { usage: string };
  'outpost.unknownWord': { text: string; choices: string[] };
  'outpost.yearOver': NoDetails;
  'outpost.yearUnfinished': NoDetails;
  'outpost.underAttack': NoDetails;
  'outpost.chooseFirst': { what: 'relic' | 'upgrade' };
  'outpost.tooManyMoves': { max: number };
  'outpost.tooDear': { cost: number; gold: number };
  'outpost.alreadySo': NoDetails;
  'outpost.notCleared': NoDetails;
  'outpost.laneCleared': NoDetails;
  'outpost.wouldNotRipen': { lastDay: number };
  'outpost.penFull': { max: number };
  'outpost.notInTavern': NoDetails;
  'outpost.notInCompany': NoDetails;
  'outpost.companyFull': { max: number };
  'outpost.handsFull': { max: number };
  'outpost.notWounded': NoDetails;
  'outpost.fewSalves': { needed: number; salves: number };
  'outpost.noVolunteer': NoDetails;
  'outpost.noTrapsLeft': { max: number };
  'outpost.quietLane': NoDetails;
  'outpost.notOffered': NoDetails;
  'outpost.nothingToTakeBack': NoDetails;
  'outpost.locked': NoDetails;
  'outpost.noSurvivors': NoDetails;
  'outpost.notAYear': NoDetails;
  'outpost.notARaid': NoDetails;
  'outpost.wrongMove': { move: number; text: string; why: Cause };
}
