import { en } from '../../../texts/grammar';
import type { Note } from '../../play/log';
import type { FeatureId } from '../../srd/features';

/** A note's fields, with its names already in the reader's language. */
interface NoteWords {
  amount: number;
  of: string;
  level: number;
  /** "Dexterity save". */
  save: string;
  /** The amount, as the number of the feature that it is `of`. */
  number: string;
}

const points = (amount: number): string => en.count(amount, 'hit point', 'hit points');

const temporary = (amount: number): string =>
  en.count(amount, 'temporary hit point', 'temporary hit points');

const notes: Record<Note['kind'], (words: NoteWords) => string> = {
  immune: ({ of, amount }) => `Immune to ${of}: ${amount} ignored`,
  resisted: ({ of, amount }) => `Resists ${of}: ${amount} is halved`,
  halved: ({ amount }) => `${amount} is halved`,
  absorbed: ({ amount }) => `Temporary hit points take ${amount}`,
  lost: ({ amount }) => `${points(amount)} lost`,
  healed: ({ amount }) => (amount > 0 ? `${points(amount)} regained` : 'No hit points regained'),
  temporary: ({ amount }) => (amount > 0 ? temporary(amount) : 'Temporary hit points are gone'),
  keptTemporary: ({ amount }) => `Temporary hit points do not add up: the ${amount} stay`,
  raised: ({ amount }) => `The maximum rises by ${amount}`,
  down: () => 'Falls unconscious',
  stoodFirm: ({ of }) => `${of}: stays up with 1 hit point`,
  failures: ({ amount }) => `Failed death saves: ${amount} of 3`,
  successes: ({ amount }) => `Successful death saves: ${amount} of 3`,
  stable: () => 'Stable',
  awake: () => 'Comes round',
  massive: () => 'Massive damage kills outright',
  dead: () => 'Dies',
  concentrating: ({ of }) => `Concentrating on ${of}`,
  concentrationSave: ({ of, amount }) => `A DC ${amount} save is due to keep ${of}`,
  concentrationKept: ({ of }) => `${of} holds`,
  concentrationEnded: ({ of }) => `Concentration on ${of} ends`,
  began: ({ of }) => `${of} is in effect`,
  ended: ({ of }) => `${of} ends`,
  exhaustion: ({ amount }) => (amount > 0 ? `Exhaustion is now ${amount}` : 'No more exhaustion'),
  ritual: () => 'As a ritual: 10 minutes longer, and no slot',
  targetSaves: ({ save, amount }) => `${save}, DC ${amount}`,
  difficulty: ({ amount }) => `Save DC ${amount}`,
  number: ({ number }) => number,
  spent: ({ of, level, amount }) =>
    level ? `A level ${level} slot is spent` : `${of}: ${amount} spent`,
  regained: ({ of, amount }) => `${of}: ${amount} back`,
  slotsRegained: ({ level, amount }) => `Level ${level} slots: ${amount} back`,
  hitDiceRegained: ({ amount }) => `Hit dice: ${amount} back`,
  nothingRegained: () => 'No slots or uses come back',
  shot: ({ of, amount }) => `${of}: ${amount} left`,
  noAmmunition: ({ of }) => `${of}: none left`,
};

const levels = (amount: number): string => `slots of up to ${amount} levels in all`;

/** What the one number on a feature's line means. */
const numbers: Partial<Record<FeatureId, (amount: number) => string>> = {
  rage: (amount) => `+${amount} damage`,
  'channel-divinity-preserve-life': (amount) => `${points(amount)} to share`,
  'channel-divinity-sacred-weapon': (amount) => `+${amount} to hit`,
  'dark-ones-blessing': temporary,
  'slow-fall': (amount) => `${amount} less damage`,
  'wholeness-of-body': points,
  survivor: points,
  'arcane-recovery': levels,
  'natural-recovery': levels,
};

export const logEn = {
  notes,
  numbers,
  deeds: {
    damage: 'Damage',
    healing: 'Healing',
    change: 'Status',
    shortRest: 'Short rest',
    longRest: 'Long rest',
  },
  atLevel: (name: string, level: number) => `${name}, level ${level}`,
  rolls: {
    check: 'check',
    save: 'save',
    attack: 'to hit',
    damage: 'damage',
    healing: 'healing',
    temporary: 'temporary hit points',
    maximum: 'to the maximum',
    other: 'result',
  },
  outcomes: { critical: 'Critical!', fumble: 'Natural 1', success: 'Success', failure: 'Failure' },
  causes: {
    advantage: 'advantage',
    disadvantage: 'disadvantage',
    fails: 'fails outright',
    reroll: 'rerolled',
    maximum: 'highest dice',
  },
  allDamage: 'Damage in all',
};
