import type { GearId } from './gear';
import type { ItemRow } from './item';
import type { ToolId } from './tools';

/** A pack weighs what its contents do. */
export interface PackRow extends ItemRow {
  contents: Partial<Record<GearId | ToolId, number>>;
}

// prettier-ignore
export const PACKS = {
  'burglars-pack': { cost: 1600, weight: 47.5, contents: {
    backpack: 1, 'ball-bearings-bag-of-1000': 1, 'string-10-feet': 1, bell: 1, candle: 5,
    crowbar: 1, hammer: 1, piton: 10, 'lantern-hooded': 1, 'oil-flask': 2,
    'rations-1-day': 5, tinderbox: 1, waterskin: 1, 'rope-hempen-50-feet': 1,
  } },
  'diplomats-pack': { cost: 3900, weight: 36, contents: {
    chest: 1, 'case-map-or-scroll': 2, 'clothes-fine': 1, 'ink-1-ounce-bottle': 1,
    'ink-pen': 1, lamp: 1, 'oil-flask': 2, 'paper-one-sheet': 5, 'perfume-vial': 1,
    'sealing-wax': 1, soap: 1,
  } },
  'dungeoneers-pack': { cost: 1200, weight: 61.5, contents: {
    backpack: 1, crowbar: 1, hammer: 1, piton: 10, torch: 10, tinderbox: 1,
    'rations-1-day': 10, waterskin: 1, 'rope-hempen-50-feet': 1,
  } },
  'entertainers-pack': { cost: 4000, weight: 38, contents: {
    backpack: 1, bedroll: 1, 'clothes-costume': 2, candle: 5, 'rations-1-day': 5,
    waterskin: 1, 'disguise-kit': 1,
  } },
  'explorers-pack': { cost: 1000, weight: 59, contents: {
    backpack: 1, bedroll: 1, 'mess-kit': 1, tinderbox: 1, torch: 10, 'rations-1-day': 10,
    waterskin: 1, 'rope-hempen-50-feet': 1,
  } },
  'priests-pack': { cost: 1900, weight: 18, contents: {
    backpack: 1, blanket: 1, candle: 10, tinderbox: 1, 'rations-1-day': 2, waterskin: 1,
    'alms-box': 1, 'block-of-incense': 2, censer: 1, vestments: 1,
  } },
  'scholars-pack': { cost: 4000, weight: 10, contents: {
    backpack: 1, book: 1, 'ink-1-ounce-bottle': 1, 'ink-pen': 1, 'parchment-one-sheet': 10,
    'little-bag-of-sand': 1, 'small-knife': 1,
  } },
} as const satisfies Record<string, PackRow>;

export type PackId = keyof typeof PACKS;
