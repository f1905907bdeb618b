import { en } from '../../../texts/grammar';
import type { Wording } from '../../../texts/wording';
import type { YearRefusals } from '../../year/refusals';
import { refusalsEn } from '../raid/refusals.en';
import { wordCause } from '../cause';

export const yearRefusalsEn: Wording<YearRefusals> = {
  'outpost.malformedMove': ({ usage }) => `Write it as “${usage}”.`,
  'outpost.unknownWord': ({ text, choices }) =>
    `“${text}” does not fit here. It can be: ${choices.join(', ')}.`,
  'outpost.yearOver': () => 'The year is over.',
  'outpost.yearUnfinished': () => 'The year is not over yet.',
  'outpost.underAttack': () => 'The raid comes first.',
  'outpost.chooseFirst': ({ what }) =>
    what === 'relic'
      ? 'Choose a relic first.'
      : 'A hero has a new level: choose the upgrade first.',
  'outpost.tooManyMoves': ({ max }) => `A day holds at most ${max} moves. Go on to the next.`,
  'outpost.tooDear': ({ cost, gold }) => `It costs ${cost} gold, and you have ${gold}.`,
  'outpost.alreadySo': () => 'That is so already.',
  'outpost.notCleared': () => 'That field has not been cleared.',
  'outpost.laneCleared': () => 'All the fields of that lane are cleared.',
  'outpost.wouldNotRipen': ({ lastDay }) =>
    `Too late to ripen: nothing grows after day ${lastDay}.`,
  'outpost.penFull': ({ max }) => `The pen holds only ${en.count(max, 'animal', 'animals')}.`,
  'outpost.notInTavern': () => 'Nobody of that class is in the tavern.',
  'outpost.notInCompany': () => 'You have no hero of that class.',
  'outpost.companyFull': ({ max }) => `The outpost has room for only ${max} heroes.`,
  'outpost.handsFull': ({ max }) => `A hero carries only ${max} pieces of gear.`,
  'outpost.notWounded': () => 'That hero is not wounded.',
  'outpost.fewSalves': ({ needed, salves }) =>
    `A wound takes ${needed} salves, and you have ${salves}. Herbs give them.`,
  'outpost.noVolunteer': () => 'No volunteer of that number is in the squad.',
  'outpost.noTrapsLeft': ({ max }) => `You can trap only ${en.count(max, 'lane', 'lanes')} a raid.`,
  'outpost.quietLane': () => 'The scouts saw nobody making for that lane.',
  'outpost.notOffered': () => 'That is not on offer.',
  'outpost.nothingToTakeBack': () => 'No move has been made today.',
  'outpost.locked': () => 'That site, difficulty or class has not been unlocked yet.',
  'outpost.noSurvivors': () => 'No hero is left to join the roster.',
  'outpost.notAYear': () => 'This is a single raid, not a year. Open it with “triptych raid”.',
  'outpost.notARaid': () => 'This is a year, not a single raid. Open it with “triptych outpost”.',
  'outpost.wrongMove': ({ move, text, why }) =>
    `Move ${move}, “${text}”, cannot have been made. ${wordCause({ ...refusalsEn, ...yearRefusalsEn }, why, 'It is not a command.')}`,
};
