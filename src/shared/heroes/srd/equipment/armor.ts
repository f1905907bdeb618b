import type { ItemRow } from './item';

export const ARMOR_KINDS = ['light', 'medium', 'heavy', 'shield'] as const;
export type ArmorKind = (typeof ARMOR_KINDS)[number];

export interface ArmorRow extends ItemRow {
  kind: ArmorKind;
  /** The armour class that it gives or, for the shield, adds. */
  base: number;
  /** The most that Dexterity adds: `null` is no limit, and at 0 a penalty does not count either. */
  dexterityCap: number | null;
  /** A wearer with less Strength is 10 feet slower. */
  strength: number;
  stealthDisadvantage: boolean;
}

// prettier-ignore
export const ARMOR = {
  'padded-armor':          { cost:    500, weight:  8, kind: 'light',  base: 11, dexterityCap: null, strength:  0, stealthDisadvantage: true },
  'leather-armor':         { cost:   1000, weight: 10, kind: 'light',  base: 11, dexterityCap: null, strength:  0, stealthDisadvantage: false },
  'studded-leather-armor': { cost:   4500, weight: 13, kind: 'light',  base: 12, dexterityCap: null, strength:  0, stealthDisadvantage: false },
  'hide-armor':            { cost:   1000, weight: 12, kind: 'medium', base: 12, dexterityCap:    2, strength:  0, stealthDisadvantage: false },
  'chain-shirt':           { cost:   5000, weight: 20, kind: 'medium', base: 13, dexterityCap:    2, strength:  0, stealthDisadvantage: false },
  'scale-mail':            { cost:   5000, weight: 45, kind: 'medium', base: 14, dexterityCap:    2, strength:  0, stealthDisadvantage: true },
  breastplate:             { cost:  40000, weight: 20, kind: 'medium', base: 14, dexterityCap:    2, strength:  0, stealthDisadvantage: false },
  'half-plate-armor':      { cost:  75000, weight: 40, kind: 'medium', base: 15, dexterityCap:    2, strength:  0, stealthDisadvantage: true },
  'ring-mail':             { cost:   3000, weight: 40, kind: 'heavy',  base: 14, dexterityCap:    0, strength:  0, stealthDisadvantage: true },
  'chain-mail':            { cost:   7500, weight: 55, kind: 'heavy',  base: 16, dexterityCap:    0, strength: 13, stealthDisadvantage: true },
  'splint-armor':          { cost:  20000, weight: 60, kind: 'heavy',  base: 17, dexterityCap:    0, strength: 15, stealthDisadvantage: true },
  'plate-armor':           { cost: 150000, weight: 65, kind: 'heavy',  base: 18, dexterityCap:    0, strength: 15, stealthDisadvantage: true },
  shield:                  { cost:   1000, weight:  6, kind: 'shield', base:  2, dexterityCap:    0, strength:  0, stealthDisadvantage: false },
} as const satisfies Record<string, ArmorRow>;

export type ArmorId = keyof typeof ARMOR;
