// All that is stored of a complete character. What is left out is empty, nought or the default.
import type { Ability, Skill } from '../abilities';
import type { PlayState } from '../play/state';
import type { Alignment } from '../srd/alignments';
import type { DamageType } from '../srd/damageTypes';
import type { ArmorKind, Coin, WeaponCategory, WeaponProperty } from '../srd/equipment';
import type { BondId, FlawId, IdealId, PersonalityTraitId } from '../srd/personality';
import type { Rest } from '../srd/words';

/** The ids that were picked, under each choice's key. */
export type Picks = Record<string, readonly string[]>;

/** One level in the hero's class. A second class would need only a `class` here. */
export interface Level {
  picks?: Picks;
}

export interface Possession {
  /** An `ItemId`, or the id of one of the player's own items. */
  id: string;
  count: number;
  /** Left at camp: it weighs nothing and gives no attack. */
  stowed?: true;
}

/** Ids of possessions. */
export interface Worn {
  armor?: string;
  shield?: string;
  mainHand?: string;
  offHand?: string;
}

/** A line from our tables, or the player's own words. */
export type Line<Id> = Id | { text: string };

export interface Person {
  alignment?: Alignment;
  traits?: readonly Line<PersonalityTraitId>[];
  ideal?: Line<IdealId>;
  bond?: Line<BondId>;
  flaw?: Line<FlawId>;
  notes?: string;
}

interface OwnEntry {
  /** `own-1`, `own-2` and so on, across all three kinds. */
  id: string;
  name: string;
  text?: string;
}

export interface OwnWeapon {
  category: WeaponCategory;
  kind: 'melee' | 'ranged';
  dice: string;
  damageType: DamageType;
  properties: readonly WeaponProperty[];
  versatileDice?: string;
  range?: readonly [normal: number, long: number];
  /** To hit and to damage. */
  bonus?: number;
}

export interface OwnArmor {
  kind: ArmorKind;
  /** The armour class that it gives or, for a shield, adds. */
  base: number;
  strength?: number;
  stealthDisadvantage?: boolean;
}

export interface OwnItem extends OwnEntry {
  /** Of one piece, in pounds. */
  weight?: number;
  weapon?: OwnWeapon;
  armor?: OwnArmor;
}

export interface OwnSpell extends OwnEntry {
  level: number;
  concentration?: boolean;
  ritual?: boolean;
  attack?: boolean;
  save?: Ability;
  dice?: string;
  damageType?: DamageType;
}

export interface OwnFeature extends OwnEntry {
  uses?: { max: number; rest: Rest };
  bonuses?: readonly { figure: FigureId; amount: number }[];
}

export const PLAIN_FIGURES = [
  'proficiencyBonus',
  'armorClass',
  'initiative',
  'speed',
  'hitPoints',
  'passivePerception',
  'capacity',
  'spellSave',
  'spellAttack',
  'prepared',
] as const;

/** Names a figure, for an override or a bonus. Every `Figure` on the sheet carries its own. */
export type FigureId =
  | (typeof PLAIN_FIGURES)[number]
  | `${'score' | 'check' | 'save'}.${Ability}`
  | `skill.${Skill}`
  | `slots.${number}`
  | `${'uses' | 'toHit' | 'damage' | 'difficulty'}.${string}`;

export interface Character {
  /** Gives the rolled hit points, and the answers that a new level suggests. */
  seed: string;
  /** From level 1 up, so its length is the level. The first skills are in the hero's `choices`. */
  levels: readonly Level[];
  rolledHitPoints?: boolean;
  /** Left out by a table that plays with milestones. */
  experience?: number;
  items: readonly Possession[];
  worn: Worn;
  coins: Partial<Record<Coin, number>>;
  /** `SpellId`s or the ids of the player's own spells, here and below. */
  prepared?: readonly string[];
  /** Spells that no level gave: copied into the spellbook if there is one, or else a gift. */
  learned?: readonly string[];
  person: Person;
  overrides?: Partial<Record<FigureId, number>>;
  ownItems?: readonly OwnItem[];
  ownSpells?: readonly OwnSpell[];
  ownFeatures?: readonly OwnFeature[];
  play?: PlayState;
}
