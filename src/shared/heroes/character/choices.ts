// One description for every choice, so that one control can ask them all.
import type { Question } from '../srd/effects';
import type { FigureId } from './model';
import type { Term } from './terms';

/** What a choice is about, for its heading. */
export type Topic = Question['topic'] | 'cantrip' | 'spellbook' | 'improvement';

/** Why the rules would not have an option. It can still be picked, with a warning. */
export type Objection =
  | { kind: 'held' }
  | { kind: 'untrained' }
  | { kind: 'atMaximum' }
  /** A spell that is not on the list, or not of the level, that the choice is from. */
  | { kind: 'unlisted' }
  | { kind: 'level'; level: number }
  | { kind: 'needs'; term: Term; score?: number };

export interface ChoiceOption {
  /** Its `id` is what a pick sends. */
  term: Term;
  /** All that comes with a choice of equipment. */
  items?: { term: Term; count: number }[];
  objection?: Objection;
}

export interface Choice {
  /** The level that asks it, and its key within that level. */
  level: number;
  key: string;
  topic: Topic;
  /** The feature, class, race or background that asks. */
  source: Term;
  count: number;
  /** One option may be picked more than once. */
  repeats?: true;
  picked: Term[];
}

export interface ChoiceWithOptions extends Choice {
  options: ChoiceOption[];
}

/** A rule that the character bends. */
export type Warning =
  | { kind: 'pick'; level: number; key: string; term: Term; objection: Objection }
  | { kind: 'tooManyPicks'; level: number; key: string; source: Term; count: number; max: number }
  /** More known spells of this level and above than new levels and trades could have given. */
  | { kind: 'tooManyHighSpells'; spellLevel: number; count: number; max: number }
  | { kind: 'tooManyPrepared'; count: number; max: number }
  /** Not on the class's list, not in the spellbook, or above the highest slot. */
  | { kind: 'cannotPrepare'; term: Term }
  | { kind: 'untrainedArmor'; term: Term }
  | { kind: 'handsFull' }
  /** Fighting with two weapons takes two light melee ones. */
  | { kind: 'notLight'; term: Term }
  | { kind: 'overloaded'; weight: number; capacity: number };

/** What an edit did beyond what was asked: all that came and went with a level or a class. */
export interface Difference {
  gained: Term[];
  lost: Term[];
  /** Only the plain figures, the scores, the slots and the resources. `term` names a resource. */
  figures: { id: FigureId; term?: Term; from: number; to: number }[];
}

/** The next level, before it is confirmed. */
export interface LevelUp {
  level: number;
  /** Only this level's, with sensible answers filled in. */
  choices: ChoiceWithOptions[];
  /** What the level's hit die gave, rolled or fixed. */
  hitDie: number;
  difference: Difference;
  warnings: Warning[];
}
