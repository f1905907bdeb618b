import type { Ability, Skill } from '../abilities';
import type { BackgroundId } from '../backgrounds';
import type { ClassId } from '../classes';
import type { RaceId } from '../races';
import type { Condition } from '../srd/conditions';
import type { DamageType } from '../srd/damageTypes';
import type { ArmorKind, ItemId, WeaponCategory } from '../srd/equipment';
import type { FeatureId } from '../srd/features';
import type { LanguageId } from '../srd/languages';
import type { SpellId } from '../srd/spells';
import type { Enemy, SubclassId, Terrain } from '../srd/words';

/** What a figure or a roll can owe to the general rules. */
export const RULES = [
  /** The 10 of armour class, the 8 of a difficulty, a score as it was thrown. */
  'base',
  'proficiency',
  'expertise',
  'level',
  'hitDice',
  'unarmed',
  'exhaustion',
  'deathSave',
  'initiative',
  /** Dice that the player asked for, for no stated purpose. */
  'dice',
] as const;
export type Rule = (typeof RULES)[number];

/** Anything that a sheet names, as data: one function can word them all in either language. */
export type Term =
  | { kind: 'rule'; id: Rule }
  | { kind: 'ability'; id: Ability }
  | { kind: 'skill'; id: Skill }
  | { kind: 'race'; id: RaceId }
  | { kind: 'class'; id: ClassId }
  | { kind: 'subclass'; id: SubclassId }
  | { kind: 'background'; id: BackgroundId }
  | { kind: 'feature'; id: FeatureId }
  /** Tools too. */
  | { kind: 'item'; id: ItemId }
  | { kind: 'spell'; id: SpellId }
  | { kind: 'language'; id: LanguageId }
  | { kind: 'damageType'; id: DamageType }
  | { kind: 'condition'; id: Condition }
  | { kind: 'armorKind'; id: ArmorKind }
  | { kind: 'weaponCategory'; id: WeaponCategory }
  | { kind: 'enemy'; id: Enemy }
  | { kind: 'terrain'; id: Terrain }
  /** One of the player's own entries. */
  | { kind: 'own'; id: string; name: string };
