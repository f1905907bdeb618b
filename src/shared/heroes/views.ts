import type { Refusal } from '../result';
import type { Ability, ByAbility, Skill } from './abilities';
import type { Choice, Difference } from './character/choices';
import type { FullSheet } from './character/sheet';
import type { ClassId } from './classes';
import type {
  ChoiceKind,
  Hero,
  HeroId,
  HouseRules,
  Method,
  Name,
  Option,
  SeededMethod,
  Throw,
} from './hero';
import type { Appearance } from './look';
import type { Size } from './races';

export interface AbilityLine extends Throw {
  /** With the racial bonus. */
  score: number;
  modifier: number;
  savingThrow: number;
  proficient: boolean;
}

/** A hero with every figure worked out, for the screen, the PDF and the other exports. */
export interface Sheet extends Pick<
  Hero,
  'name' | 'race' | 'class' | 'background' | 'backgroundName'
> {
  appearance: Appearance;
  method: Method;
  seed?: string;
  abilities: ByAbility<AbilityLine>;
  skills: { id: Skill; ability: Ability; bonus: number; proficient: boolean }[];
  hitpoints: number;
  hitDie?: number;
  armorClass: number;
  initiative: number;
  proficiencyBonus: number;
  passivePerception: number;
  speed?: number;
  size?: Size;
  /** Of the six scores before racial bonuses. */
  total: number;
  /** The share of all rolls whose total is lower. */
  betterThan: number;
}

/** The exact chance of each value from `lowest` up. */
export interface Distribution {
  lowest: number;
  chances: readonly number[];
}

interface OddsView {
  /** The rolls that the hero is compared with. */
  method: SeededMethod;
  scores: Distribution;
  totals: Distribution;
  /** The chance of throwing each of the hero's scores or a higher one. */
  orHigher: ByAbility<number>;
}

export interface ChoiceView {
  kind: ChoiceKind;
  picked: readonly Option[];
  /** For each pick: what is on offer in its place, and not already had from elsewhere. */
  options: Option[][];
}

export interface PointBuyView {
  left: number;
  /** Why a score cannot go one step up or down. */
  whyNot: ByAbility<{ raise?: Refusal; lower?: Refusal }>;
}

export interface SelectedHero {
  id: HeroId;
  sheet: Sheet;
  /** These two are a complete character's. */
  full?: FullSheet;
  questions?: Choice[];
  odds: OddsView;
  choices: ChoiceView[];
  suitedClasses: ClassId[];
  pointBuy?: PointBuyView;
  inParty: boolean;
}

export interface PartyMember {
  id: HeroId;
  sheet: Sheet;
  full?: FullSheet;
  locked: boolean;
}

/** A change that Undo would take back. */
export type Change =
  | { kind: 'deletion'; name: Name }
  /** Of one hero, if `id` is given. A new level, race, class, background or pick has a `difference`. */
  | { kind: 'other'; id?: HeroId; difference?: Difference };

export interface HeroesView {
  selected?: SelectedHero;
  party: PartyMember[];
  houseRules: HouseRules;
  passChances: Record<SeededMethod, number>;
  lastChange?: Change;
}

interface RosterEntry extends Pick<Hero, 'id' | 'name' | 'race' | 'class' | 'party'> {
  appearance: Appearance;
  total: number;
  level?: number;
}

/** Only the rows that are in sight or near it, since there may be thousands. */
export interface RosterView {
  size: number;
  selectedRow: number;
  /** The row of the first of the `entries`. */
  firstRow: number;
  entries: RosterEntry[];
}
