import type { NoDetails } from '../noDetails';

export interface HeroesRefusals {
  'heroes.wrongDie': { text: string; place: number };
  'heroes.diceCount': { count: number; needed: number };
  'heroes.diceGroups': { group: number; count: number };
  'heroes.notForSale': { score: number; min: number; max: number };
  'heroes.overspent': { cost: number; budget: number };
  'heroes.notPointBuy': NoDetails;
  'heroes.notSeeded': NoDetails;
  'heroes.noClass': NoDetails;
  'heroes.noHero': NoDetails;
  'heroes.gone': NoDetails;
  'heroes.badChoice': NoDetails;
  'heroes.emptyName': NoDetails;
  'heroes.longName': { length: number; max: number };
  'heroes.impossibleRules': NoDetails;
  'heroes.rareRules': { chance: number; rarest: number };
  'heroes.rosterFull': { count: number; max: number };
  'heroes.partyFull': { max: number };
  'heroes.allLocked': { locked: number; size: number };
  'heroes.lockedApart': { apart: number; spread: number };
  'heroes.spreadTooRare': { spread: number; rarest: number };
  'heroes.nothingToUndo': NoDetails;
  'heroes.tooManySheets': { count: number; max: number };
  'heroes.notFromSeed': { hero: number };
  'heroes.wrongFigure': { field: string; found: number; expected: number };
  'heroes.unknownKeys': { keys: string[]; more: number };
}
