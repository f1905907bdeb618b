// What happened at the table, as data: the screen words it in either language.
import type { Ability } from '../abilities';
import type { Term } from '../character/terms';
import type { DamageType } from '../srd/damageTypes';

export const EDGES = ['advantage', 'disadvantage'] as const;
export type Edge = (typeof EDGES)[number];

export interface Die {
  sides: number;
  value: number;
  /** Lost to advantage, disadvantage or a reroll. */
  dropped?: true;
}

/** One term of a roll's sum. The roll's own dice come from nothing in particular. */
export interface Addend {
  from?: Term;
  dice?: readonly Die[];
  /** Negative where the dice are taken away. */
  value: number;
}

export const CAUSE_KINDS = [...EDGES, 'fails', 'reroll', 'maximum'] as const;

/** Why a roll was not a plain one. */
export interface Cause {
  from: Term;
  does: (typeof CAUSE_KINDS)[number];
}

/** `temporary` and `maximum` are hit points of those kinds. */
export const ROLL_KINDS = [
  'check',
  'save',
  'attack',
  'damage',
  'healing',
  'temporary',
  'maximum',
  'other',
] as const;
export const OUTCOMES = ['critical', 'fumble', 'success', 'failure'] as const;

export interface LoggedRoll {
  kind: (typeof ROLL_KINDS)[number];
  /** What it is for, where that is not what its entry is about. */
  of?: Term;
  addends: readonly Addend[];
  total: number;
  edge?: Edge;
  causes?: readonly Cause[];
  /** `critical` marks an attack and its doubled damage. */
  outcome?: (typeof OUTCOMES)[number];
  damageType?: DamageType;
}

export const NOTE_KINDS = [
  'immune',
  'resisted',
  'halved',
  'absorbed',
  'lost',
  'healed',
  'temporary',
  'keptTemporary',
  'raised',
  'down',
  'stoodFirm',
  'failures',
  'successes',
  'stable',
  'awake',
  'massive',
  'dead',
  'concentrating',
  'concentrationSave',
  'concentrationKept',
  'concentrationEnded',
  'began',
  'ended',
  'exhaustion',
  'ritual',
  'targetSaves',
  'difficulty',
  'number',
  'spent',
  'regained',
  'slotsRegained',
  'hitDiceRegained',
  'nothingRegained',
  'shot',
  'noAmmunition',
] as const;

/** A consequence. Its kind says which of the other fields it has. */
export interface Note {
  kind: (typeof NOTE_KINDS)[number];
  amount?: number;
  of?: Term;
  /** Of a spell slot. */
  level?: number;
  ability?: Ability;
}

export const DEEDS = [
  'check',
  'save',
  'attack',
  'cast',
  'use',
  'roll',
  'damage',
  'healing',
  'change',
  'shortRest',
  'longRest',
] as const;

/** What an entry is about. */
export interface Heading {
  deed: (typeof DEEDS)[number];
  of?: Term;
  /** The level of the slot that a spell was cast with. */
  slot?: number;
  /** The `Attack.id` of a weapon, to whose hit more damage can be added. */
  attack?: string;
}

export interface LogEntry extends Heading {
  /** One more than the entry before. */
  number: number;
  rolls: readonly LoggedRoll[];
  notes: readonly Note[];
}
