import type { NoDetails } from '../../noDetails';

export interface PlayRefusals {
  'heroes.dead': NoDetails;
  'heroes.notDead': NoDetails;
  'heroes.dying': NoDetails;
  'heroes.notDying': NoDetails;
  'heroes.helpless': NoDetails;
  'heroes.unhurt': NoDetails;
  'heroes.noHitDice': NoDetails;
  'heroes.notOnSheet': NoDetails;
  'heroes.tooFewUses': { left: number; needed: number };
  'heroes.nothingSpent': NoDetails;
  'heroes.noSlot': { level: number };
  'heroes.noSlots': NoDetails;
  'heroes.cannotCast': NoDetails;
  'heroes.raging': NoDetails;
  'heroes.notRaging': NoDetails;
  'heroes.alreadyOn': NoDetails;
  'heroes.needsAmount': NoDetails;
  'heroes.slotTooHigh': { max: number };
  'heroes.overRecovered': { asked: number; budget: number };
  'heroes.noSaveDue': NoDetails;
  'heroes.noHit': NoDetails;
}
