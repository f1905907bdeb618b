import type { UnitInfo } from '../log';
import type { Action, Spell } from '../races';
import { namesEn } from './names.en';

const the = (unit: UnitInfo): string => `${unit.number ? '' : 'the '}${namesEn.unitName(unit)}`;

const SPELL_GAINS: Record<Spell, (target: string, worth: string) => string> = {
  buff: (target, worth) => `A buff adds ${worth} to the next blow of ${target}`,
  curse: (target, worth) => `A curse takes ${worth} off the next blow of ${target}`,
  disease: (target, worth) => `A disease takes ${worth} off the next blow of ${target}`,
};

export const commandEn = {
  title: 'Orders',
  yourMove: 'Your move',
  ability: 'Ability',
  kills: 'kills',
  toMove: 'yet to move',
  hitsFor: (damage: string) => `hits for ${damage}`,
  scope: 'The order holds',
  scopes: { stands: 'Standing order', once: 'One move' },
  scopeHints: {
    stands: 'The squad carries on by itself until you are needed.',
    once: 'You give each unit its own order.',
  },
  pick: {
    attack: 'Pick an enemy.',
    buff: 'Pick an ally: its next blow will be stronger.',
    curse: 'Pick a privileged enemy: it will lose the privilege.',
    disease: 'Pick an enemy: its next blow will be weaker.',
  } satisfies Record<Exclude<Action, 'wait'>, string>,
  allWillStrike: 'All will strike it until it falls.',
  willRepeat: 'The spell will be cast again each round.',
  allStrike: (target: UnitInfo) => `All strike ${the(target)}.`,
  goesOn: 'The battle goes on.',
  lookingBack: 'You are looking back. What is done cannot be undone.',
  playOn: 'Play on',
  halt: 'Halt',
  haltHint: 'Call off the standing orders: your next unit will ask for a new one (Esc).',
  nothingToHalt: 'Your next unit will ask for an order anyway.',
  halted: 'The standing orders are called off.',
  hint: 'Hint',
  reasons: {
    last: (target: UnitInfo) => `Only ${the(target)} is left.`,
    kill: (target: UnitInfo, threat: string) =>
      `This blow kills ${the(target)}, who costs you ${threat} HP a round.`,
    striker: (target: UnitInfo, threat: string, hp: string) =>
      `Strike ${the(target)}: ${threat} damage a round on ${hp} HP is the most danger for the fewest blows.`,
    caster: (target: UnitInfo, threat: string, hp: string) =>
      `Strike ${the(target)}: spells worth ${threat} damage a round on ${hp} HP are the most danger for the fewest blows.`,
    spare: (target: UnitInfo, spared: UnitInfo) =>
      `A weaker ally can finish ${the(spared)} this turn, so spend this blow on ${the(target)}.`,
    spell: (spell: Spell, target: UnitInfo, worth: string, instead?: string) =>
      `${SPELL_GAINS[spell](the(target), worth)}${instead ? `; an attack would deal ${instead}` : ''}.`,
  },
  settled: {
    won: 'The battle is as good as won: even orders given at random would win it.',
    lost: 'The battle is as good as lost: even the hints would not save it.',
  },
  finish: 'Finish for me',
  finishWon: 'Finish them',
  keepsRecord: 'The win is already yours, so it counts for the record.',
  noRecord: 'A battle that is finished for you sets no record.',
  yield: 'Yield',
  yieldHint: 'End the battle here, as a defeat. Its log is kept.',
  abandon: 'Abandon the battle that you are commanding?',
  abandonDetail: 'It is not finished, so no log of it will be kept.',
  abandonButton: 'Abandon',
};
