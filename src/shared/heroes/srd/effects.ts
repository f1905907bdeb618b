// The vocabulary of the rule tables. A feature is a row that grants effects, and the sheet folds them.
import type { Ability, Skill } from '../abilities';
import type { ClassId } from '../classes';
import type { DamageType } from './damageTypes';
import type { ArmorKind, ItemGroup, ItemId, ToolId, WeaponCategory, WeaponId } from './equipment';
import type { LanguageId } from './languages';
import type { SpellId } from './spells';
import type { Enemy, Rest, Sense, SpellUse, SubclassId, Terrain } from './words';

/** A value for each level at which it changes. */
export type Steps<Value> = Readonly<Record<number, Value>>;

/** A number, or the sum of its terms. A share of the level is rounded up. */
export type Amount =
  | number
  | { steps?: Steps<number>; perLevel?: number; modifier?: Ability; plus?: number; min?: number };

/** What must be true of the hero's armour and hands, or of the weapon in question. */
export type Circumstance =
  'armored' | 'noHeavyArmor' | 'noArmorOrShield' | 'rangedWeapon' | 'loneMeleeWeapon';

/** A small change to a general rule, which the engine asks for by name. */
export type Perk =
  'heavyArmorSpeed' | 'offHandModifier' | 'rerollOnes' | 'rerollLowDamage' | 'reliableChecks';

export interface Training {
  armor?: readonly ArmorKind[];
  weapons?: readonly (WeaponCategory | WeaponId)[];
  tools?: readonly ToolId[];
  skills?: readonly Skill[];
  saves?: readonly Ability[];
  languages?: readonly LanguageId[];
}

/** Things that come together, and how many of each. A choice knows a bundle by its first item. */
export type Bundle = Partial<Record<ItemId, number>>;

/** How a spell is cast, when not with the class's own ability and slots. */
export interface Casting {
  use?: SpellUse;
  ability?: Ability;
  /** The level at which it is cast without a slot, if above its own. */
  castAt?: number;
}

export interface SpellQuestion extends Casting {
  topic: 'spell';
  from: ClassId | 'any' | 'spellbook';
  /** Left out, it is any level but a cantrip's that the hero has slots for. */
  spellLevel?: number;
  orCantrips?: true;
  ritual?: true;
  /** `known` counts against the class's number; `mastered` only changes how the spell is cast. */
  as: 'known' | 'spellbook' | 'bonus' | 'mastered';
}

/** What a choice is about. Where a list is left out, everything of the kind is on offer. */
export type Question =
  | { topic: 'subclass' }
  | { topic: 'feature'; group: string; advised?: readonly string[]; inOrder?: true }
  | { topic: 'ability' }
  | { topic: 'skill' }
  | { topic: 'expertise'; tools?: readonly ToolId[] }
  | { topic: 'language' }
  | { topic: 'tool'; tools?: readonly ToolId[]; groups?: readonly ItemGroup[] }
  | { topic: 'enemy'; from: readonly Enemy[] }
  | { topic: 'terrain'; from: readonly Terrain[] }
  | { topic: 'resistance' }
  | { topic: 'equipment'; bundles?: readonly Bundle[]; groups?: readonly ItemGroup[]; each?: 2 }
  | SpellQuestion;

export type ChoiceEffect = Question & {
  kind: 'choice';
  /** How many to pick on gaining the feature, or at each of several levels. */
  count: number | Steps<number>;
  /** What the picks are stored under, if not the feature's id. A saved file depends on it. */
  key?: string;
  /** At each new level, one pick may be traded for anything then on offer. */
  tradable?: true;
};

export interface SpellcastingEffect {
  kind: 'spellcasting';
  ability: Ability;
  list: ClassId;
  slots: 'full' | 'half' | 'pact';
  /** Prepares this share of its level, plus its modifier, from the list or from a spellbook. */
  prepares?: { perLevel: number; from: 'list' | 'spellbook' };
  rituals?: true;
}

export type Effect =
  | ({ kind: 'training' } & Training)
  | ChoiceEffect
  | { kind: 'equipment'; items: Bundle; gold?: number }
  | { kind: 'score'; ability: Ability; amount: number; max: number }
  | {
      kind: 'bonus';
      to: 'armorClass' | 'speed' | 'saves' | 'hitPoints' | 'toHit' | 'damage' | 'criticalDice';
      amount: Amount;
      when?: Circumstance;
    }
  /** A way to reckon armour class without armour, on top of Dexterity. */
  | { kind: 'defense'; base: number; ability?: Ability; when?: Circumstance }
  | { kind: 'halfProficiency'; abilities: readonly Ability[]; round: 'up' | 'down' }
  | { kind: 'resource'; uses: Amount; rest: Rest; shortRestFrom?: number; unlimitedFrom?: number }
  /** Dice to show beside the feature, and to roll. */
  | { kind: 'dice'; dice: string | Steps<string>; plus?: Amount }
  /** A number to show beside the feature. */
  | { kind: 'number'; amount: Amount }
  /** The feature calls for a saving throw against a difficulty set by this ability. */
  | { kind: 'difficulty'; ability: Ability }
  | { kind: 'sense'; sense: Sense; feet: number }
  | { kind: 'resistance' | 'immunity'; to: DamageType }
  | { kind: 'attacks'; count: number }
  | { kind: 'critical'; from: number }
  | { kind: 'martialArts'; dice: Steps<string> }
  | { kind: 'breath'; dice: Steps<string>; type: DamageType; area: 'line' | 'cone'; save: Ability }
  | { kind: 'perk'; perk: Perk }
  | SpellcastingEffect
  /** Spells that count against nothing, by the level at which the hero gains them. */
  | ({ kind: 'spells'; spells: Steps<readonly SpellId[]> } & Casting)
  /** More spells for the class to choose from. */
  | { kind: 'spellList'; spells: readonly SpellId[] }
  /** Adds a modifier to the damage of the spells that match. */
  | { kind: 'spellDamage'; ability: Ability; only: 'evocation' | 'ancestry' | { spell: SpellId } }
  | { kind: 'ancestry'; type: DamageType }
  /** Adds this and the spell's level to what a spell heals. */
  | { kind: 'spellHealing'; amount: number };

export interface Feature {
  /** The level at which it is gained or, for an option, may first be chosen. Left out, it is 1. */
  level?: number;
  subclass?: SubclassId;
  /** Makes the row an option, which only a choice from this group grants. */
  group?: string;
  needs?: { feature?: string; spell?: SpellId; score?: readonly [Ability, number] };
  /** The earlier feature whose place it takes on the sheet. What was picked for that one stays. */
  replaces?: string;
  /** The short id of a fighting style. */
  style?: string;
  effects?: readonly Effect[];
}

export interface ClassRules {
  /** What the class itself gives at level 1: its training and its starting equipment. */
  start: readonly Effect[];
  /** The levels that bring an ability score improvement. */
  improvements: readonly number[];
  subclasses: readonly SubclassId[];
  features: Readonly<Record<string, Feature>>;
  /** What a subclass gives that is no feature of its own. */
  subclassEffects?: Partial<Record<SubclassId, readonly Effect[]>>;
}
