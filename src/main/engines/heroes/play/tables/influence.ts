// The vocabulary of what a condition, a feature or a spell does to a hero at the table.
import type { Ability, Skill } from '#shared/heroes/abilities';
import type { Edge } from '#shared/heroes/play/log';
import type { Condition } from '#shared/heroes/srd/conditions';
import type { DamageType } from '#shared/heroes/srd/damageTypes';
import type { ArmorKind } from '#shared/heroes/srd/equipment/index';

/** What a d20 is rolled for. As a pattern, it fits every roll that has all that it names. */
export interface Occasion {
  roll: 'check' | 'save' | 'attack';
  ability?: Ability;
  skill?: Skill;
  proficient?: boolean;
  initiative?: boolean;
  /** An unarmed strike counts as one. */
  weapon?: boolean;
  melee?: boolean;
  /** With a finesse or a ranged weapon. */
  nimble?: boolean;
}

/** A feature's influence that states no `amount` or `dice` takes them from its line on the sheet. */
export type Influence =
  | { kind: 'sway'; does: Edge | 'fails'; on: Occasion }
  | { kind: 'bonus'; on: Occasion; amount?: number }
  | { kind: 'die'; on: Occasion; dice: string; sign: 1 | -1 }
  /** The total is never below the ability's score. */
  | { kind: 'scoreAtLeast'; on: Occasion }
  | { kind: 'damageBonus'; on: Occasion }
  | { kind: 'damageDice'; on: Occasion; dice?: string; type?: DamageType }
  | { kind: 'resistance'; to: readonly DamageType[] }
  | { kind: 'armorBonus'; amount: number }
  /** Armour class is at least this, plus Dexterity and a shield if it is only for the `unarmored`. */
  | { kind: 'armorAtLeast'; base: number; unarmored?: true }
  | { kind: 'speed'; plus?: number; times?: number }
  /** No actions, and no concentration. */
  | { kind: 'helpless' }
  | { kind: 'noSpells' }
  | { kind: 'highestHealing' };

/** Something that is switched on. Whatever `lasts`, a long rest ends it. */
export interface Lasting {
  influences: readonly Influence[];
  lasts?: 'hours';
  /** It does nothing for a hero in this armour, or with one of these conditions. */
  unless?: readonly (ArmorKind | Condition)[];
  /** It needs this other effect, and ends with it. */
  during?: string;
  endsWhenDown?: true;
  /** It ends with the first roll that its die is added to. */
  usedUp?: true;
  /** Its end brings a level of exhaustion. */
  exhausts?: true;
}

export const CHECKS: Occasion = { roll: 'check' };
export const SAVES: Occasion = { roll: 'save' };
export const ATTACKS: Occasion = { roll: 'attack' };
export const WEAPON_ATTACKS: Occasion = { roll: 'attack', weapon: true };
export const MELEE_ATTACKS: Occasion = { ...WEAPON_ATTACKS, melee: true };
export const PHYSICAL_DAMAGE: DamageType[] = ['bludgeoning', 'piercing', 'slashing'];

export const saves = (ability: Ability): Occasion => ({ roll: 'save', ability });

export function sways(does: Edge | 'fails', ...occasions: Occasion[]): Influence[] {
  return occasions.map((on) => ({ kind: 'sway', does, on }));
}

export function fits(pattern: Occasion, occasion: Occasion): boolean {
  return Object.entries(pattern).every(([key, value]) => occasion[key as keyof Occasion] === value);
}
