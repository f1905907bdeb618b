// What gold buys, and what it gives.
import type { CROPS } from '../raid/setup';
import type { Boon } from './rules';

export const GOODS = ['gold', 'food', 'salves'] as const;
export type Good = (typeof GOODS)[number];

export interface Yield {
  good: Good;
  amount: number;
}

export type CropId = (typeof CROPS)[number];

export const CROP_ROWS: Record<CropId, Yield & { cost: number; days: number }> = {
  turnip: { cost: 2, days: 3, good: 'food', amount: 6 },
  wheat: { cost: 4, days: 6, good: 'food', amount: 15 },
  flax: { cost: 6, days: 4, good: 'gold', amount: 22 },
  pumpkin: { cost: 10, days: 9, good: 'gold', amount: 64 },
  herbs: { cost: 8, days: 6, good: 'salves', amount: 2 },
};

export const ANIMAL_IDS = ['hens', 'sheep', 'cow'] as const;
export type AnimalId = (typeof ANIMAL_IDS)[number];

/** Their yield comes every night, in winter too. */
export const ANIMALS: Record<AnimalId, Yield & { cost: number }> = {
  hens: { cost: 30, good: 'food', amount: 1 },
  sheep: { cost: 45, good: 'gold', amount: 2 },
  cow: { cost: 60, good: 'food', amount: 2 },
};

export const BUILDING_IDS = ['barracks', 'watchtower', 'infirmary', 'granary', 'chapel'] as const;
export type BuildingId = (typeof BUILDING_IDS)[number];

export const BUILDINGS: Record<BuildingId, Boon & { cost: number }> = {
  barracks: { cost: 170, rules: { squad: 1 } },
  watchtower: { cost: 80, rules: { traps: 1 } },
  infirmary: { cost: 80, rules: { woundDays: -4 } },
  granary: { cost: 80, rules: { winterRation: -1 } },
  chapel: { cost: 80, rules: { victoryHope: 1 } },
};

/** Each is a perk. A hero carries two pieces, and the first costs the first price, whichever it is. */
export const GEAR_IDS = ['weapon', 'charm', 'armour'] as const;
export type GearId = (typeof GEAR_IDS)[number];
export const GEAR_COSTS = [40, 80];

/** Each is a perk of the raiders who come by its lane, for one raid. */
export const TRAP_IDS = ['stakes', 'nets'] as const;
export type TrapId = (typeof TRAP_IDS)[number];
export const TRAP_COSTS: Record<TrapId, number> = { stakes: 20, nets: 10 };

/** From the fifth field to the ninth. */
export const FIELD_COSTS = [20, 25, 30, 35, 40];
export const HERO_COST = { base: 30, perModifier: 5, least: 20 };
export const FOOD_SACK = { amount: 10, cost: 25, winterCost: 40 };
