import type { Wording } from '../../../texts/wording';
import type { PlayRefusals } from '../../play/refusals';

export const playRefusalsEn: Wording<PlayRefusals> = {
  'heroes.dead': () => 'This hero is dead, and must be brought back to life first.',
  'heroes.notDead': () => 'This hero is alive.',
  'heroes.dying': () => 'A dying hero cannot rest: heal or stabilise them first.',
  'heroes.notDying': () => 'Only a dying hero makes death saves.',
  'heroes.helpless': () => 'An unconscious or incapacitated hero cannot act.',
  'heroes.unhurt': () => 'No hit points are missing.',
  'heroes.noHitDice': () => 'No hit dice are left. A long rest brings back up to half of them.',
  'heroes.notOnSheet': () => 'That is not on this hero’s sheet.',
  'heroes.tooFewUses': ({ left, needed }) =>
    left === 0
      ? 'It is used up until a rest.'
      : `That takes ${needed}, and only ${left} can be spent.`,
  'heroes.nothingSpent': () => 'Nothing is spent that could come back.',
  'heroes.noSlot': ({ level }) => `No slot of level ${level} is left.`,
  'heroes.noSlots': () => 'No spell slot is left for that.',
  'heroes.cannotCast': () => 'The spell cannot be cast that way.',
  'heroes.raging': () => 'A raging hero cannot cast spells.',
  'heroes.notRaging': () => 'That works only in a rage.',
  'heroes.alreadyOn': () => 'That is already in effect.',
  'heroes.needsAmount': () => 'Say how much to spend first.',
  'heroes.slotTooHigh': ({ max }) => `That gives no slot above level ${max}.`,
  'heroes.overRecovered': ({ asked, budget }) =>
    `The slots’ levels add up to ${asked}, and the most is ${budget}.`,
  'heroes.noSaveDue': () => 'No concentration save is due.',
  'heroes.noHit': () => 'That goes with a weapon’s hit: roll the attack first.',
};
