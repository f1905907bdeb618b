import type { Language } from '../language';
import type { Ability, ByAbility, Skill } from './abilities';
import type { BackgroundId } from './backgrounds';
import type { Character } from './character/model';
import type { ClassId } from './classes';
import type { Look } from './look';
import type { RaceId } from './races';

/** The methods whose dice come from a seed. */
export const SEEDED_METHODS = ['4d6', '3d6'] as const;
export type SeededMethod = (typeof SEEDED_METHODS)[number];

/** `array` is the standard array, `points` is point buy, and `dice` were thrown on a real table. */
export const METHODS = [...SEEDED_METHODS, 'array', 'points', 'dice'] as const;
export type Method = (typeof METHODS)[number];

/** A party cannot be thrown on a real table. */
export const PARTY_METHODS = [...SEEDED_METHODS, 'array', 'points'] as const;

export function isSeeded(method: Method): method is SeededMethod {
  return (SEEDED_METHODS as readonly Method[]).includes(method);
}

/** One score before any racial bonus, and the dice that gave it, if dice did. */
export interface Throw {
  dice: readonly number[];
  /** The place of the die that does not count. */
  dropped?: number;
  base: number;
}

/** Where a hero's scores came from. */
export interface Roll {
  method: Method;
  /** Gives these six throws at the first try, under a seeded method. */
  seed?: string;
  throws: ByAbility<Throw>;
}

/** A typed name is one text. A generated one is spelled in each language. */
export type Name = string | Record<Language, string>;

export function nameIn(language: Language, name: Name): string {
  return typeof name === 'string' ? name : name[language];
}

export const CHOICE_KINDS = ['bonuses', 'backgroundSkills', 'classSkills', 'raceSkills'] as const;
export type ChoiceKind = (typeof CHOICE_KINDS)[number];
export type Option = Ability | Skill;

/** What the player took of what the race, the background and the class offer. */
export type Choices = Partial<Record<ChoiceKind, readonly Option[]>>;

/** Tells a hero from the others of a roster, and never changes. */
export type HeroId = string;

/** All that is stored of a hero. Every other figure on the sheet follows from it. */
export interface Hero {
  id: HeroId;
  name: Name;
  /** A generated name is drawn again for a new race, unless the player has come to know it. */
  keepsName?: true;
  roll: Roll;
  race?: RaceId;
  class?: ClassId;
  background?: BackgroundId;
  /** Of a custom background. It waits, unseen, while the hero has another. */
  backgroundName?: string;
  choices: Choices;
  look?: Look;
  /** Set for a member of the party. One who is `locked` stays when the rest are re-rolled. */
  party?: 'member' | 'locked';
  /** Makes the hero a complete character, with a level. */
  character?: Character;
  /** Rolled with the party and never edited: the only kind of hero that the next roll discards. */
  untouched?: true;
}

/** What six seeded throws must come to, before racial bonuses, or be thrown again. */
export interface HouseRules {
  minTotal?: number;
  maxTotal?: number;
  /** At least `count` scores of `score` or more. */
  atLeast?: { count: number; score: number };
}

export interface Roster {
  heroes: readonly Hero[];
  houseRules: HouseRules;
}
