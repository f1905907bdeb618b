// The catalogue's rows. Money is in coins. A row is in no game until a rule set lists it, in
// `ruleSets.ts`, and the figures of a released row never change.
import type { Season } from './calendar';

interface Maker {
  /** The farm level that unlocks it. */
  level: number;
  cost: number;
  product: string;
  /** Units a day or, for a workshop, a batch. */
  quantity: number;
  price: number;
  /** In Seasons, when the product is dearest. It is cheapest half a year later. */
  peak: Season;
}

export interface ProducerRow extends Maker {
  /** Food or water, a day. */
  upkeep: number;
  land: number;
}

export interface WorkshopRow extends Maker {
  inputs: Record<string, number>;
  days: number;
}

// prettier-ignore
export const ANIMALS = {
  chicken:    { level:  1, cost:  50, upkeep:  1.2, land: 1, product: 'egg',      quantity:  2, price:  3,   peak: 'spring' },
  duck:       { level:  1, cost:  85, upkeep:  2.6, land: 2, product: 'feather',  quantity:  3, price:  4,   peak: 'autumn' },
  rabbit:     { level:  2, cost:  65, upkeep:  1.5, land: 1, product: 'angora',   quantity:  1, price:  7,   peak: 'winter' },
  sheep:      { level:  3, cost: 200, upkeep:  4.5, land: 3, product: 'wool',     quantity:  2, price: 11.5, peak: 'autumn' },
  cow:        { level:  4, cost: 400, upkeep:  9,   land: 5, product: 'milk',     quantity: 10, price:  4.4, peak: 'summer' },
  bees:       { level:  5, cost: 105, upkeep:  1.5, land: 1, product: 'honey',    quantity:  1, price:  9.5, peak: 'winter' },
  goat:       { level:  6, cost: 230, upkeep:  5,   land: 2, product: 'feta',     quantity:  2, price: 11,   peak: 'summer' },
  carp:       { level:  7, cost: 480, upkeep:  9,   land: 4, product: 'fish',     quantity:  4, price: 12,   peak: 'spring' },
  pig:        { level:  8, cost: 400, upkeep:  9,   land: 3, product: 'truffle',  quantity:  1, price: 41,   peak: 'autumn' },
  alpaca:     { level: 10, cost: 640, upkeep: 12,   land: 4, product: 'fleece',   quantity:  2, price: 33,   peak: 'winter' },
} as const satisfies Record<string, ProducerRow>;

// prettier-ignore
export const CROPS = {
  wheat:      { level:  1, cost:  20, upkeep:  0.6, land: 1, product: 'grain',    quantity:  3, price:  1.5, peak: 'winter' },
  carrot:     { level:  1, cost:  28, upkeep:  1,   land: 1, product: 'carrots',  quantity:  2, price:  2.6, peak: 'summer' },
  potato:     { level:  2, cost:  32, upkeep:  0.9, land: 1, product: 'potatoes', quantity:  3, price:  1.9, peak: 'spring' },
  cabbage:    { level:  3, cost:  40, upkeep:  1.4, land: 1, product: 'cabbages', quantity:  2, price:  3.5, peak: 'spring' },
  sunflower:  { level:  3, cost:  75, upkeep:  2,   land: 2, product: 'seeds',    quantity:  4, price:  3.4, peak: 'autumn' },
  tomato:     { level:  4, cost:  50, upkeep:  2,   land: 1, product: 'tomatoes', quantity:  3, price:  2.8, peak: 'summer' },
  corn:       { level:  5, cost: 105, upkeep:  3,   land: 2, product: 'cobs',     quantity:  5, price:  3.4, peak: 'summer' },
  strawberry: { level:  6, cost:  66, upkeep:  2.6, land: 1, product: 'berries',  quantity:  2, price:  5.3, peak: 'summer' },
  pumpkin:    { level:  7, cost: 150, upkeep:  4,   land: 2, product: 'pumpkins', quantity:  2, price: 10.8, peak: 'autumn' },
  apple:      { level:  8, cost: 250, upkeep:  5,   land: 3, product: 'apples',   quantity:  8, price:  4.3, peak: 'winter' },
  vine:       { level:  9, cost: 180, upkeep:  5,   land: 2, product: 'grapes',   quantity:  4, price:  6.8, peak: 'winter' },
  tulip:      { level: 10, cost:  90, upkeep:  3.4, land: 1, product: 'tulips',   quantity:  2, price:  8,   peak: 'spring' },
} as const satisfies Record<string, ProducerRow>;

/** Seasons only. Each purchase lets the workshop make one more batch at a time. */
// prettier-ignore
export const WORKSHOPS = {
  bakery:     { level: 1, cost:  300, days: 2, product: 'bread',   quantity:  8, price: 12, peak: 'autumn', inputs: { grain: 24, egg: 4 } },
  sewing:     { level: 2, cost:  320, days: 3, product: 'pillow',  quantity:  3, price: 48, peak: 'winter', inputs: { feather: 18 } },
  fryer:      { level: 3, cost:  500, days: 2, product: 'chips',   quantity: 14, price: 11, peak: 'summer', inputs: { potatoes: 30, seeds: 6 } },
  loom:       { level: 4, cost:  650, days: 3, product: 'scarf',   quantity:  5, price: 58, peak: 'winter', inputs: { wool: 9, angora: 6 } },
  dairy:      { level: 5, cost:  750, days: 4, product: 'cheese',  quantity:  8, price: 55, peak: 'autumn', inputs: { milk: 50 } },
  cannery:    { level: 6, cost:  650, days: 3, product: 'pickles', quantity: 12, price: 24, peak: 'spring', inputs: { tomatoes: 24, cabbages: 12, carrots: 12 } },
  kitchen:    { level: 7, cost: 1200, days: 2, product: 'jam',     quantity: 12, price: 31, peak: 'winter', inputs: { berries: 24, honey: 6 } },
  patisserie: { level: 8, cost: 1600, days: 2, product: 'pie',     quantity: 12, price: 40, peak: 'autumn', inputs: { apples: 32, pumpkins: 6, grain: 24 } },
  winery:     { level: 9, cost: 1600, days: 5, product: 'wine',    quantity: 15, price: 84, peak: 'winter', inputs: { grapes: 90 } },
} as const satisfies Record<string, WorkshopRow>;

// prettier-ignore
export const IMPROVEMENTS = {
  meadow:    { level:  1, cost:    250, land:  10 },
  paddock:   { level:  2, cost:    500, land:  20 },
  glade:     { level:  3, cost:    800, land:  30 },
  marsh:     { level:  4, cost:  1_400, land:  50 },
  hillside:  { level:  5, cost:  2_300, land:  70 },
  riverbank: { level:  6, cost:  3_800, land: 100 },
  woodland:  { level:  7, cost:  6_500, land: 140 },
  lakeside:  { level:  8, cost: 11_000, land: 190 },
  steppe:    { level:  9, cost: 18_000, land: 250 },
  estate:    { level: 10, cost: 28_000, land: 320 },
} as const;

/** From level 1: the total sales that reach it, its count limits, and how deep its market is. */
// prettier-ignore
export const LEVELS = [
  { sales:       0, animals:  15, crops:  25, depth:  150 },
  { sales:     400, animals:  25, crops:  40, depth:  175 },
  { sales:   1_500, animals:  40, crops:  60, depth:  210 },
  { sales:   4_000, animals:  60, crops:  95, depth:  270 },
  { sales:   9_000, animals:  90, crops: 140, depth:  350 },
  { sales:  18_000, animals: 130, crops: 200, depth:  450 },
  { sales:  34_000, animals: 180, crops: 300, depth:  570 },
  { sales:  60_000, animals: 240, crops: 430, depth:  720 },
  { sales: 100_000, animals: 310, crops: 600, depth:  900 },
  { sales: 160_000, animals: 400, crops: 800, depth: 1100 },
] as const;

/** Seasons only. The farm starts with the first. */
// prettier-ignore
export const BARNS = [
  { capacity:    250, cost:     0 },
  { capacity:    500, cost:   200 },
  { capacity:  1_000, cost:   500 },
  { capacity:  2_200, cost: 1_200 },
  { capacity:  4_500, cost: 2_500 },
  { capacity:  9_000, cost: 5_000 },
  { capacity: 20_000, cost: 9_000 },
] as const;

/** `prices` scales what each kind of maker's goods fetch there. Classic always starts in the first. */
// prettier-ignore
export const STARTS = {
  valley:   { money: 1000, land: 20, prices: { animal: 1,   crop: 1,    workshop: 1 } },
  highland: { money:  800, land: 32, prices: { animal: 1.2, crop: 0.75, workshop: 0.9 } },
  town:     { money: 1300, land: 14, prices: { animal: 0.8, crop: 0.95, workshop: 1.3 } },
} as const;
