// What the Play view and the game master's table draw.
import type { FigureId } from '../character/model';
import type { FullSheet } from '../character/sheet';
import type { Term } from '../character/terms';
import type { Refusal } from '../../result';
import type { HeroId, Name } from '../hero';
import type { PlayAction } from './actions';
import type { Cause, Edge, LogEntry } from './log';

/** What conditions and features do to a d20 right now. */
export interface Sway {
  edge?: Edge;
  causes: Cause[];
}

/** A feature that one click puts to use. */
export interface Power {
  /** What a `use` action names. */
  id: string;
  term: Term;
  /** The id of the pool that pays for it, and how much it takes if that is fixed. */
  cost?: { pool: string; count?: number };
  /** What must be said first: how many points, which level of slot, or which slots to take back. */
  asks?:
    | { kind: 'points'; max: number }
    | { kind: 'slot'; levels: number[] }
    | { kind: 'slots'; budget: number; spent: { level: number; count: number }[] };
  /** Of a feature that is switched on and off. */
  on?: boolean;
  /** It belongs to a short rest. */
  resting?: true;
  whyNot?: Refusal;
}

/** More damage that can be added to the hit that was rolled last. */
export interface Rider {
  id: string;
  term: Term;
  /** Such as `3d6`. One that burns a slot has a line for each level that is left. */
  dice: string;
  slot?: number;
  againstUnholy?: true;
}

export interface ShownEntry extends LogEntry {
  /** Its healing or its blessing, as an action that any hero can be given. */
  gift?: PlayAction;
  /** All the damage of one blow, where that took several rolls. */
  damage?: number;
  /** The id of a spell that lasts, and is rolled again on later turns. */
  again?: string;
}

export interface Player {
  id: HeroId;
  /** With everything that is switched on counted in. */
  sheet: FullSheet;
  effects: Term[];
  /** What a spell has added to the maximum of hit points. */
  raised?: number;
  /** The difficulty of the save that is due. */
  concentrationSave?: number;
  initiative?: number;
  /** By the figure that is rolled. A plain roll has none. */
  sways: Partial<Record<FigureId, Sway>>;
  powers: Power[];
  latest?: ShownEntry;
  whyNoRest?: Refusal;
  whyNoHitDie?: Refusal;
}

export interface SelectedPlayer extends Player {
  /** Features that help only against some things, which the player must judge. */
  saveReminders: Term[];
  /** What is left to shoot, by `Attack.id`. */
  ammunition: Record<string, number>;
  /** The ids of the features that matter in a fight, whether or not they have a `Power`. */
  inFight: string[];
  /** The castings since the last rest that can be rolled again. */
  lasting: ShownEntry[];
  riders: Rider[];
  canMakeCritical: boolean;
  log: ShownEntry[];
}

export interface PlayView {
  hero?: SelectedPlayer;
  /** The party's complete characters by initiative. Their sheets have no spells, items or attacks. */
  party: Player[];
  /** Whom the player can turn to without the roster: the party, and then the newest. */
  characters: { id: HeroId; name: Name }[];
  /** The spells whose effect on a hero is worked into the figures. */
  spellEffects: Term[];
}
