// A perk turns one of the farm's knacks for good, and a happening's choice turns one for some days.

/** Each is a percentage, but for `ripening` and `lingering`, which are days. */
// prettier-ignore
export const KNACKS = [
  'animal', 'crop', 'workshop', // yields
  'soil', 'pollen', 'manure', // added to what a loved soil, or such a neighbour, gives
  'prices', 'depth', 'orders', 'food', 'seeds',
  'ripening', 'lingering',
] as const;
export type Knack = (typeof KNACKS)[number];

export interface Boost {
  knack: Knack;
  amount: number;
}

// prettier-ignore
export const PERKS = {
  herdsman:   { knack: 'animal',    amount:  20 },
  gardener:   { knack: 'crop',      amount:  15 },
  artisan:    { knack: 'workshop',  amount:  25 },
  surveyor:   { knack: 'soil',      amount:  15 },
  beekeeper:  { knack: 'pollen',    amount:  25 },
  composter:  { knack: 'manure',    amount:  12 },
  carter:     { knack: 'depth',     amount:  30 },
  goodName:   { knack: 'orders',    amount:  20 },
  haymaker:   { knack: 'food',      amount: -50 },
  seedSaver:  { knack: 'seeds',     amount: -35 },
  earlyBird:  { knack: 'ripening',  amount:  -2 },
  lateSeason: { knack: 'lingering', amount:   3 },
} as const satisfies Record<string, Boost>;

export type PerkId = keyof typeof PERKS;
export const PERKS_OFFERED = 3;
