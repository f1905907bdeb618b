import type { DamageType } from '../damageTypes';
import type { GearId } from './gear';
import type { ItemRow } from './item';

export const WEAPON_CATEGORIES = ['simple', 'martial'] as const;
export type WeaponCategory = (typeof WEAPON_CATEGORIES)[number];

export const WEAPON_PROPERTIES = [
  'ammunition',
  'finesse',
  'heavy',
  'light',
  'loading',
  'monk',
  'reach',
  'special',
  'thrown',
  'two-handed',
  'versatile',
] as const;
export type WeaponProperty = (typeof WEAPON_PROPERTIES)[number];

export interface WeaponRow extends ItemRow {
  category: WeaponCategory;
  kind: 'melee' | 'ranged';
  /** Such as `1d8`. The blowgun deals a flat `1`, and the net nothing. */
  dice: string | null;
  damageType: DamageType | null;
  properties: readonly WeaponProperty[];
  /** The dice in two hands. */
  versatileDice?: string;
  /** Shot or thrown, in feet. */
  range?: readonly [normal: number, long: number];
  ammunition?: GearId;
}

// prettier-ignore
export const WEAPONS = {
  club:             { cost:   10, weight:    2, category: 'simple',  kind: 'melee',  dice: '1d4',  damageType: 'bludgeoning', properties: ['light', 'monk'] },
  dagger:           { cost:  200, weight:    1, category: 'simple',  kind: 'melee',  dice: '1d4',  damageType: 'piercing',    properties: ['finesse', 'light', 'thrown', 'monk'], range: [20, 60] },
  greatclub:        { cost:   20, weight:   10, category: 'simple',  kind: 'melee',  dice: '1d8',  damageType: 'bludgeoning', properties: ['two-handed'] },
  handaxe:          { cost:  500, weight:    2, category: 'simple',  kind: 'melee',  dice: '1d6',  damageType: 'slashing',    properties: ['light', 'thrown', 'monk'], range: [20, 60] },
  javelin:          { cost:   50, weight:    2, category: 'simple',  kind: 'melee',  dice: '1d6',  damageType: 'piercing',    properties: ['thrown', 'monk'], range: [30, 120] },
  'light-hammer':   { cost:  200, weight:    2, category: 'simple',  kind: 'melee',  dice: '1d4',  damageType: 'bludgeoning', properties: ['light', 'thrown', 'monk'], range: [20, 60] },
  mace:             { cost:  500, weight:    4, category: 'simple',  kind: 'melee',  dice: '1d6',  damageType: 'bludgeoning', properties: ['monk'] },
  quarterstaff:     { cost:   20, weight:    4, category: 'simple',  kind: 'melee',  dice: '1d6',  damageType: 'bludgeoning', properties: ['versatile', 'monk'], versatileDice: '1d8' },
  sickle:           { cost:  100, weight:    2, category: 'simple',  kind: 'melee',  dice: '1d4',  damageType: 'slashing',    properties: ['light', 'monk'] },
  spear:            { cost:  100, weight:    3, category: 'simple',  kind: 'melee',  dice: '1d6',  damageType: 'piercing',    properties: ['thrown', 'versatile', 'monk'], versatileDice: '1d8', range: [20, 60] },
  'crossbow-light': { cost: 2500, weight:    5, category: 'simple',  kind: 'ranged', dice: '1d8',  damageType: 'piercing',    properties: ['ammunition', 'loading', 'two-handed'], range: [80, 320], ammunition: 'crossbow-bolt' },
  dart:             { cost:    5, weight: 0.25, category: 'simple',  kind: 'ranged', dice: '1d4',  damageType: 'piercing',    properties: ['finesse', 'thrown'], range: [20, 60] },
  shortbow:         { cost: 2500, weight:    2, category: 'simple',  kind: 'ranged', dice: '1d6',  damageType: 'piercing',    properties: ['ammunition', 'two-handed'], range: [80, 320], ammunition: 'arrow' },
  sling:            { cost:   10, weight:    0, category: 'simple',  kind: 'ranged', dice: '1d4',  damageType: 'bludgeoning', properties: ['ammunition'], range: [30, 120], ammunition: 'sling-bullet' },
  battleaxe:        { cost: 1000, weight:    4, category: 'martial', kind: 'melee',  dice: '1d8',  damageType: 'slashing',    properties: ['versatile'], versatileDice: '1d10' },
  flail:            { cost: 1000, weight:    2, category: 'martial', kind: 'melee',  dice: '1d8',  damageType: 'bludgeoning', properties: [] },
  glaive:           { cost: 2000, weight:    6, category: 'martial', kind: 'melee',  dice: '1d10', damageType: 'slashing',    properties: ['heavy', 'reach', 'two-handed'] },
  greataxe:         { cost: 3000, weight:    7, category: 'martial', kind: 'melee',  dice: '1d12', damageType: 'slashing',    properties: ['heavy', 'two-handed'] },
  greatsword:       { cost: 5000, weight:    6, category: 'martial', kind: 'melee',  dice: '2d6',  damageType: 'slashing',    properties: ['heavy', 'two-handed'] },
  halberd:          { cost: 2000, weight:    6, category: 'martial', kind: 'melee',  dice: '1d10', damageType: 'slashing',    properties: ['heavy', 'reach', 'two-handed'] },
  lance:            { cost: 1000, weight:    6, category: 'martial', kind: 'melee',  dice: '1d12', damageType: 'piercing',    properties: ['reach', 'special'] },
  longsword:        { cost: 1500, weight:    3, category: 'martial', kind: 'melee',  dice: '1d8',  damageType: 'slashing',    properties: ['versatile'], versatileDice: '1d10' },
  maul:             { cost: 1000, weight:   10, category: 'martial', kind: 'melee',  dice: '2d6',  damageType: 'bludgeoning', properties: ['heavy', 'two-handed'] },
  morningstar:      { cost: 1500, weight:    4, category: 'martial', kind: 'melee',  dice: '1d8',  damageType: 'piercing',    properties: [] },
  pike:             { cost:  500, weight:   18, category: 'martial', kind: 'melee',  dice: '1d10', damageType: 'piercing',    properties: ['heavy', 'reach', 'two-handed'] },
  rapier:           { cost: 2500, weight:    2, category: 'martial', kind: 'melee',  dice: '1d8',  damageType: 'piercing',    properties: ['finesse'] },
  scimitar:         { cost: 2500, weight:    3, category: 'martial', kind: 'melee',  dice: '1d6',  damageType: 'slashing',    properties: ['finesse', 'light'] },
  shortsword:       { cost: 1000, weight:    2, category: 'martial', kind: 'melee',  dice: '1d6',  damageType: 'piercing',    properties: ['finesse', 'light', 'monk'] },
  trident:          { cost:  500, weight:    4, category: 'martial', kind: 'melee',  dice: '1d6',  damageType: 'piercing',    properties: ['thrown', 'versatile'], versatileDice: '1d8', range: [20, 60] },
  'war-pick':       { cost:  500, weight:    2, category: 'martial', kind: 'melee',  dice: '1d8',  damageType: 'piercing',    properties: [] },
  warhammer:        { cost: 1500, weight:    2, category: 'martial', kind: 'melee',  dice: '1d8',  damageType: 'bludgeoning', properties: ['versatile'], versatileDice: '1d10' },
  whip:             { cost:  200, weight:    3, category: 'martial', kind: 'melee',  dice: '1d4',  damageType: 'slashing',    properties: ['finesse', 'reach'] },
  blowgun:          { cost: 1000, weight:    1, category: 'martial', kind: 'ranged', dice: '1',    damageType: 'piercing',    properties: ['ammunition', 'loading'], range: [25, 100], ammunition: 'blowgun-needle' },
  'crossbow-hand':  { cost: 7500, weight:    3, category: 'martial', kind: 'ranged', dice: '1d6',  damageType: 'piercing',    properties: ['ammunition', 'light', 'loading'], range: [30, 120], ammunition: 'crossbow-bolt' },
  'crossbow-heavy': { cost: 5000, weight:   18, category: 'martial', kind: 'ranged', dice: '1d10', damageType: 'piercing',    properties: ['ammunition', 'heavy', 'loading', 'two-handed'], range: [100, 400], ammunition: 'crossbow-bolt' },
  longbow:          { cost: 5000, weight:    2, category: 'martial', kind: 'ranged', dice: '1d8',  damageType: 'piercing',    properties: ['ammunition', 'heavy', 'two-handed'], range: [150, 600], ammunition: 'arrow' },
  net:              { cost:  100, weight:    3, category: 'martial', kind: 'ranged', dice:   null, damageType:          null, properties: ['thrown', 'special'], range: [5, 15] },
} as const satisfies Record<string, WeaponRow>;

export type WeaponId = keyof typeof WEAPONS;
