// A complete character with every figure worked out, for the screen, the paper and the exports.
import type { Ability, ByAbility, Skill } from '../abilities';
import type { BackgroundId } from '../backgrounds';
import type { ClassId } from '../classes';
import type { Method, Name, Throw } from '../hero';
import type { Appearance } from '../look';
import type { RaceId, Size } from '../races';
import type { Condition } from '../srd/conditions';
import type { DamageType } from '../srd/damageTypes';
import type { ArmorKind, Coin, WeaponProperty } from '../srd/equipment';
import type { FeatureId } from '../srd/features';
import type { Spell } from '../srd/spells/spell';
import type { Rest, Sense, SpellUse, SubclassId } from '../srd/words';
import type { Choice, Warning } from './choices';
import type { FigureId, OwnFeature, OwnItem, OwnSpell, Person, Worn } from './model';
import type { Term } from './terms';

export interface Part {
  from: Term;
  value: number;
}

/** A number that explains itself: 18 = chain mail 16 + shield 2. */
export interface Figure {
  id: FigureId;
  value: number;
  /** Their sum is the value, unless it is overridden. */
  parts: Part[];
  overridden?: true;
}

/** A figure that is added to a d20. */
export interface Test extends Figure {
  /** What always imposes disadvantage on it, such as armour on Stealth. */
  disadvantage?: Term;
}

interface AbilityFigures extends Throw {
  score: Figure;
  modifier: number;
  check: Test;
  save: Test;
  /** In the save. */
  proficient: boolean;
}

export interface SkillLine {
  id: Skill;
  ability: Ability;
  bonus: Test;
  training?: 'proficient' | 'expert';
}

export interface Attack {
  /** Unique on the sheet. */
  id: string;
  term: Term;
  kind: 'weapon' | 'unarmed' | 'breath' | 'cantrip';
  /** A weapon's further lines. Its first is for one hand, unless it needs two. */
  grip?: 'twoHands' | 'offHand';
  wielded?: true;
  /** It has either `toHit` or `save`. */
  toHit?: Test;
  save?: { ability: Ability; difficulty: Figure };
  /** Write it with `formula(dice, bonus.value)`. A net has none. */
  damage?: { dice: string; bonus: Figure; type?: DamageType };
  /** Beams, each with its own roll. */
  shots?: number;
  /** In feet. A thrown melee weapon has both `reach` and `range`, with the same figures. */
  reach?: number;
  range?: readonly [normal: number, long?: number];
  /** A line is 5 by 30 feet, and a cone 15 feet. */
  area?: 'line' | 'cone';
  properties: readonly WeaponProperty[];
}

/** Something that is spent and comes back: a feature's uses, a spell's, or the slots of a level. */
export interface Pool {
  /** What a `spend` action names. */
  id: string;
  max: Figure;
  left: number;
  rest: Rest;
}

export interface Resource extends Pool {
  term: Term;
}

export interface Slots extends Pool {
  level: number;
}

export interface FeatureLine {
  /** A feature from the tables, or one of the player's own. */
  term: Term;
  /** The race, class, subclass or background. The player's own has none. */
  source?: Term;
  level: number;
  /** What was chosen for it. An option that is a feature has a line of its own too. */
  picks: Term[];
  /** At this level, such as `3d6` or `1d10+5`. It can be rolled. */
  dice?: string;
  /** The one number that its summary speaks of, such as the damage that rage adds. */
  number?: number;
  difficulty?: Figure;
  /** The id of its resource. */
  resource?: string;
  own?: OwnFeature;
}

/** One roll of a spell's damage, healing or pool of hit points. */
export interface SpellRoll {
  kind: 'damage' | 'healing' | 'other';
  dice: string;
  bonus: number;
  /** What the caster adds. The rest of the bonus is the spell's own. */
  parts: Part[];
  /** Left out where the caster chooses. */
  damageType?: DamageType;
}

export interface SpellLine {
  term: Term;
  level: number;
  /** Its row in the tables, or else the player's own entry. */
  row?: Spell;
  own?: OwnSpell;
  /**
   * `known` and `prepared` count against the class's number, and `bonus` does not. `unprepared` is
   * in the spellbook only.
   */
  status: 'known' | 'prepared' | 'bonus' | 'unprepared';
  /** What gave a bonus spell. */
  source?: Term;
  inSpellbook?: true;
  /** No level gave it, so it can be forgotten. */
  learned?: true;
  use?: SpellUse;
  /** The id of the resource that its `use` spends. */
  resource?: string;
  /** The one that it is cast with. */
  ability: Ability;
  toHit?: number;
  save?: { ability: Ability; difficulty: number };
  /** At the level at which it is usually cast: its own, or a pact slot's. */
  rolls: SpellRoll[];
  shots?: number;
  /** The ways in which it can be cast right now: free, with the lowest slot up, as a ritual. */
  ways: Way[];
}

/** With a slot of this level, with none, or as a ritual. */
export type Way = number | 'free' | 'ritual';

export interface Spellcasting {
  ability: Ability;
  /** The class whose list it draws on. */
  list: ClassId;
  save: Figure;
  attack: Test;
  /** Only the levels that have any. */
  slots: Slots[];
  prepares?: { count: number; max: Figure; from: 'list' | 'spellbook' };
}

export interface ItemLine {
  term: Term;
  count: number;
  /** Of them all, in pounds. */
  weight: number;
  stowed?: true;
  /** Where it can go. A weapon can also go in the off hand. */
  fits?: 'armor' | 'shield' | 'mainHand';
  /** Of a pack. */
  contents?: { term: Term; count: number }[];
  own?: OwnItem;
}

export interface Vitals {
  hitPoints: number;
  temporary: number;
  status: 'up' | 'dying' | 'stable' | 'dead';
  successes: number;
  failures: number;
  hitDiceLeft: number;
  conditions: readonly Condition[];
  exhaustion: number;
  inspiration: boolean;
  concentration?: Term;
}

export interface FullSheet {
  name: Name;
  race: RaceId;
  class: ClassId;
  subclass?: SubclassId;
  background?: BackgroundId;
  /** A custom background goes by its name if it has one, and otherwise by its `past`. */
  backgroundName?: string;
  past?: FeatureId;
  level: number;
  /** Left out with milestones. `next` is what the next level takes; `earned` says it is reached. */
  experience?: { points: number; next?: number; earned: boolean };
  method: Method;
  seed?: string;
  size: Size;
  appearance: Appearance;
  person: Person;

  abilities: ByAbility<AbilityFigures>;
  skills: SkillLine[];
  proficiencyBonus: Figure;
  armorClass: Figure;
  initiative: Test;
  speed: Figure;
  passivePerception: Figure;
  /** The maximum. */
  hitPoints: Figure;
  /** `gains` is what the die gave at each level. */
  hitDice: { sides: number; rolled: boolean; gains: number[] };

  attacks: Attack[];
  attacksPerAction: number;
  /** The lowest d20 that is a critical hit with a weapon. */
  criticalFrom: number;
  resources: Resource[];
  features: FeatureLine[];
  spellcasting?: Spellcasting;
  /** By level. A race can give spells to a class with no `spellcasting`. */
  spells: SpellLine[];

  senses: { id: Sense; feet: number }[];
  resistances: DamageType[];
  immunities: DamageType[];
  proficiencies: Record<'armor' | 'weapons' | 'tools' | 'languages', Term[]>;

  items: ItemLine[];
  worn: Worn;
  /** Of the armour that is worn. */
  armorKind?: ArmorKind;
  coins: Record<Coin, number>;
  /** Carried, coins included, in pounds. */
  weight: number;
  capacity: Figure;

  vitals: Vitals;
  /** Those with fewer picks than they allow. */
  openChoices: Choice[];
  /** How many more spells could be prepared. */
  unprepared: number;
  warnings: Warning[];
  /** Every override in force. */
  overridden: FigureId[];
}
