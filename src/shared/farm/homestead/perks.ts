// A perk turns one of the farm's knacks for good, and a happening's choice turns one for some days.

/** Each is a percentage, but for `ripening` and `lingering`, which are days. */
// prettier-ignore
export type Knack =
  | 'animal' | 'crop' | 'workshop' // yields
  | 'soil' | 'pollen' | 'manure' // added to what a loved soil, or such a neighbour, gives
  | 'prices' | 'depth' | 'orders' | 'food' | 'seeds'
  | 'ripening' | 'lingering';

export interface Boost {
  knack: Knack;
  amount: number;
}

// prettier-ignore
export const PERKS = {
  herdsman:   { knack: 'animal',    amount:  25 },
  gardener:   { knack: 'crop',      amount:  15 },
  artisan:    { knack: 'workshop',  amount:  20 },
  surveyor:   { knack: 'soil',      amount:  15 },
  beekeeper:  { knack: 'pollen',    amount:  50 },
  composter:  { knack: 'manure',    amount:  15 },
  carter:     { knack: 'depth',     amount:  15 },
  goodName:   { knack: 'orders',    amount:  18 },
  haymaker:   { knack: 'food',      amount: -60 },
  seedSaver:  { knack: 'seeds',     amount: -50 },
  earlyBird:  { knack: 'ripening',  amount:  -1 },
  lateSeason: { knack: 'lingering', amount:   2 },
} as const satisfies Record<string, Boost>;

export type PerkId = keyof typeof PERKS;
export const PERKS_OFFERED = 3;
