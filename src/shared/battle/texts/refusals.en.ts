import { en } from '../../texts/grammar';
import type { Wording } from '../../texts/wording';
import { figureOf, MAX_SQUAD } from '../figures';
import type { BattleRefusals, MoveFault } from '../refusals';
import { namesEn } from './names.en';

function why(fault: MoveFault): string {
  switch (fault.kind) {
    case 'missing':
      return 'it is missing, and the battle is not over. The log is cut off';
    case 'afterEnd':
      return 'the battle is already over';
    case 'malformed':
      return `its “${fault.field}” is missing or malformed`;
    case 'unknownUnit':
      return `there is no unit “${fault.unit}”`;
    case 'dead':
      return `${fault.unit} is dead`;
    case 'outOfTurn':
      return `${fault.unit} moves out of turn`;
    case 'mustAct':
      return `${fault.unit} waits, though it has a legal move`;
    case 'ability':
      return `${fault.unit} has no such ability`;
    case 'target':
      return `${fault.unit} is not a legal target for “${fault.ability}”`;
    case 'differs':
      return `its “${fault.field}” is ${fault.found}, but the rules give ${fault.expected}`;
  }
}

export const refusalsEn: Wording<BattleRefusals> = {
  'battle.figure': ({ id, text }) => {
    const figure = figureOf(id);
    const range = `from ${en.number(figure.min)} to ${en.number(figure.max)}`;
    const wanted =
      figure.decimals === 0
        ? `a whole number ${range}`
        : `a number ${range} with at most two decimal places`;
    return `${namesEn.figure(figure)}: ${text === '' ? 'type' : `“${text}” is not`} ${wanted}.`;
  },
  'battle.squadSize': ({ race, size }) =>
    `The ${race} would have ${size} units; a squad has from 1 to ${MAX_SQUAD}.`,
  'battle.emptyRange': () => 'The range starts and ends at the same value. Widen it.',
  'battle.nothingToExport': () => 'There are no results yet. Run the battles first.',
  'battle.wrongUnits': ({ unit }) =>
    `The units do not match the rules: “${unit}” is missing, extra or changed.`,
  'battle.wrongMove': ({ move, fault }) => `Move ${move} is wrong: ${why(fault)}.`,
  'battle.wrongOrder': ({ order }) => `The rules do not allow order ${order} of this battle.`,
  'battle.cutOff': ({ move }) => `The file is damaged: the log is cut off at move ${move}.`,
  'battle.wrongWinner': ({ found, expected }) =>
    `The log gives “${found}” as the winner, but its moves give “${expected}”.`,
  'battle.notYourTurn': () => 'It is not your move.',
  'battle.notLost': () => 'The battle is not lost yet. Fight on.',
  'battle.wrongYield': () =>
    'The log says “yielded”, but only a player can yield, on their own move.',
  'battle.unknownOrder': ({ text }) =>
    `“${text}” is not a move that this unit has. “status” lists them.`,
  'battle.illegalOrder': () => 'That ability cannot be used on this unit. Pick a marked one.',
  'battle.underWay': () => 'This is a battle under way, not a log. Open it in the window to go on.',
  'battle.unfinished': () => 'The battle is not over yet. Finish it, then save its log.',
  'battle.cannotShowLogs': ({ folder }) =>
    `The folder could not be opened. The logs are in ${folder}`,
};
