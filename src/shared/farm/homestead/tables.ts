// Homestead's own figures. Money is in coins, and a row is one whole plot: a pen, a bed or a
// building. Orders and par follow from these rows and their order, so once released they never change.
import type { Season } from '../calendar';
import type { ProducerRow, WorkshopRow } from '../tables';

export const SOILS = ['loam', 'clay', 'sand', 'meadow', 'stony'] as const;
export type Soil = (typeof SOILS)[number];

/** What a soil does to the yield of those that love it, and of those that it does not suit. */
export const SOIL_PERCENT = { loved: 40, poor: -40 };

/** What the rules of neighbours and of weather know a thing by, beside its id and its kind. */
export type Trait = 'pen' | 'hive' | 'flower' | 'tree' | 'hardy';

export interface PlotRow extends Omit<ProducerRow, 'land'> {
  loves: Soil;
  poor: readonly Soil[];
  traits: readonly Trait[];
  /** When it yields. Out of them a crop withers, and an animal rests. */
  seasons: readonly Season[];
  /** Days from sowing to the first yield. */
  ripens?: number;
}

const [spring, summer, autumn, winter] = ['spring', 'summer', 'autumn', 'winter'] as const;
const warm = [spring, summer, autumn] as const;
const always = [...warm, winter] as const;

// prettier-ignore
export const PENS = {
  chicken:    { level: 1, cost: 260, upkeep: 16, product: 'egg',      quantity: 12, price:  3.5, peak: spring, loves: 'sand',   poor: ['clay'],            traits: ['pen'],  seasons: always },
  duck:       { level: 2, cost: 320, upkeep: 19, product: 'feather',  quantity: 10, price:  5,   peak: autumn, loves: 'clay',   poor: ['sand', 'stony'],   traits: ['pen'],  seasons: always },
  bees:       { level: 2, cost: 260, upkeep:  6, product: 'honey',    quantity:  5, price:  8,   peak: winter, loves: 'meadow', poor: [],                  traits: ['hive'], seasons: warm },
  rabbit:     { level: 3, cost: 440, upkeep: 24, product: 'angora',   quantity:  8, price:  8,   peak: winter, loves: 'sand',   poor: ['clay', 'stony'],   traits: ['pen'],  seasons: always },
  sheep:      { level: 4, cost: 620, upkeep: 31, product: 'wool',     quantity:  8, price: 10,   peak: autumn, loves: 'meadow', poor: ['clay'],            traits: ['pen'],  seasons: always },
  cow:        { level: 5, cost: 880, upkeep: 46, product: 'milk',     quantity: 22, price:  5,   peak: summer, loves: 'meadow', poor: ['sand', 'stony'],   traits: ['pen'],  seasons: always },
  pig:        { level: 7, cost: 990, upkeep: 70, product: 'truffle',  quantity:  5, price: 30,   peak: winter, loves: 'loam',   poor: ['sand', 'stony'],   traits: ['pen'],  seasons: always },
} as const satisfies Record<string, PlotRow>;

// prettier-ignore
export const BEDS = {
  carrot:     { level: 1, cost: 110, upkeep:  5, product: 'carrots',  quantity: 14, price:  3.2, peak: summer, loves: 'sand',   poor: ['clay', 'stony'],   traits: ['hardy'],          seasons: [spring, summer], ripens: 2 },
  wheat:      { level: 1, cost: 130, upkeep:  4, product: 'grain',    quantity: 20, price:  2,   peak: winter, loves: 'loam',   poor: ['sand', 'stony'],   traits: ['hardy'],          seasons: warm,             ripens: 4 },
  tulip:      { level: 1, cost: 280, upkeep:  6, product: 'tulips',   quantity: 10, price:  7,   peak: spring, loves: 'meadow', poor: ['clay', 'stony'],   traits: ['flower'],         seasons: [spring],         ripens: 4 },
  strawberry: { level: 2, cost: 390, upkeep:  8, product: 'berries',  quantity: 12, price:  7,   peak: summer, loves: 'loam',   poor: ['clay', 'stony'],   traits: ['flower'],         seasons: [spring, summer], ripens: 4 },
  potato:     { level: 3, cost: 310, upkeep:  5, product: 'potatoes', quantity: 20, price:  4.2, peak: spring, loves: 'sand',   poor: ['clay', 'stony'],   traits: [],                 seasons: [summer, autumn], ripens: 3 },
  sunflower:  { level: 3, cost: 540, upkeep:  6, product: 'seeds',    quantity: 20, price:  8,   peak: autumn, loves: 'clay',   poor: ['stony'],           traits: ['flower'],         seasons: [summer],         ripens: 4 },
  apple:      { level: 3, cost: 950, upkeep:  6, product: 'apples',   quantity: 20, price:  9,   peak: winter, loves: 'clay',   poor: ['sand', 'stony'],   traits: ['flower', 'tree'], seasons: warm,             ripens: 8 },
  tomato:     { level: 4, cost: 680, upkeep: 12, product: 'tomatoes', quantity: 20, price:  7,   peak: summer, loves: 'loam',   poor: ['meadow', 'stony'], traits: [],                 seasons: [summer, autumn], ripens: 4 },
  vine:       { level: 4, cost: 950, upkeep:  8, product: 'grapes',   quantity: 20, price:  9,   peak: winter, loves: 'stony',  poor: ['clay', 'meadow'],  traits: [],                 seasons: [summer, autumn], ripens: 7 },
  pumpkin:    { level: 5, cost: 950, upkeep: 12, product: 'pumpkins', quantity:  8, price: 31,   peak: autumn, loves: 'loam',   poor: ['sand', 'stony'],   traits: ['flower'],         seasons: [autumn],         ripens: 6 },
  cabbage:    { level: 5, cost: 600, upkeep:  8, product: 'cabbages', quantity: 16, price:  9,   peak: spring, loves: 'clay',   poor: ['sand', 'stony'],   traits: ['hardy'],          seasons: [autumn, winter], ripens: 4 },
} as const satisfies Record<string, PlotRow>;

/** Each plot makes one batch at a time. No two of them want the same good. */
// prettier-ignore
export const CRAFTS = {
  bakery:  { level: 2, cost:  700, days: 2, product: 'bread',  quantity: 20, price: 12, peak: autumn, inputs: { grain: 40, egg: 12 } },
  kitchen: { level: 3, cost: 1100, days: 2, product: 'jam',    quantity: 12, price: 31, peak: winter, inputs: { berries: 24, honey: 6 } },
  loom:    { level: 5, cost: 1600, days: 2, product: 'scarf',  quantity:  8, price: 47, peak: winter, inputs: { wool: 16, angora: 12 } },
  dairy:   { level: 6, cost: 1900, days: 2, product: 'cheese', quantity: 10, price: 42, peak: autumn, inputs: { milk: 50 } },
  winery:  { level: 6, cost: 2200, days: 3, product: 'wine',   quantity: 12, price: 88, peak: winter, inputs: { grapes: 72 } },
} as const satisfies Record<string, WorkshopRow>;

/** They make nothing, and work on their neighbours. */
// prettier-ignore
export const BUILDINGS = {
  well:       { level: 2, cost:  300 },
  silo:       { level: 4, cost:  600 },
  greenhouse: { level: 6, cost: 1500 },
} as const;

/** `plots` is the most that the farm may own. `purse` is the scale of a happening's sums. */
// prettier-ignore
export const HOMESTEAD_LEVELS = [
  { sales:      0, plots:  8, depth: 30, purse:  150 },
  { sales:    700, plots: 12, depth: 33, purse:  250 },
  { sales:  2_500, plots: 16, depth: 36, purse:  400 },
  { sales:  6_500, plots: 21, depth: 40, purse:  700 },
  { sales: 15_000, plots: 27, depth: 45, purse: 1100 },
  { sales: 30_000, plots: 34, depth: 50, purse: 1600 },
  { sales: 60_000, plots: 41, depth: 56, purse: 2200 },
  { sales: 115_000, plots: 48, depth: 62, purse: 2800 },
] as const;

/** The first wild plot costs `first`, and each one after it `step` more. */
export const PLOT_PRICE = { first: 100, step: 60 };

// prettier-ignore
export const HOMESTEAD_BARNS = [
  { capacity:   500, cost:     0 },
  { capacity: 1_200, cost:   600 },
  { capacity: 2_500, cost: 1_500 },
  { capacity: 5_000, cost: 3_000 },
] as const;
