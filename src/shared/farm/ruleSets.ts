// Which rows of the catalogue each rule set plays with. Orders are drawn from these lists and par
// is played with them, so those of a released rule set never change, nor does their order.
import { BARNS, itemsOf, LEVELS, type Items, type Rules, type StartId } from './catalog';
import type { MilestoneId } from './milestones';

export interface RuleSet {
  /** The lowest version of the `.farm` format that holds such a farm. */
  fileVersion: number;
  /** In the "catalogue order" of the rules. */
  items: Items;
  /** The first is the usual one. */
  starts: readonly [StartId, ...StartId[]];
  milestones: readonly MilestoneId[];
  levels: readonly { sales: number; animals: number; crops: number; depth: number }[];
  barns: readonly { capacity: number; cost: number }[];
}

// prettier-ignore
const FIRST_RELEASE: RuleSet = {
  fileVersion: 1,
  items: itemsOf({
    animal: ['chicken', 'duck', 'rabbit', 'sheep', 'cow', 'bees', 'goat', 'carp', 'pig', 'alpaca'],
    crop: [
      'wheat', 'carrot', 'potato', 'cabbage', 'sunflower', 'tomato', 'corn', 'strawberry',
      'pumpkin', 'apple', 'vine', 'tulip',
    ],
    workshop: [
      'bakery', 'sewing', 'fryer', 'loom', 'dairy', 'cannery', 'kitchen', 'patisserie', 'winery',
    ],
    improvement: [
      'meadow', 'paddock', 'glade', 'marsh', 'hillside', 'riverbank', 'woodland', 'lakeside',
      'steppe', 'estate',
    ],
  }),
  starts: ['valley', 'highland', 'town'],
  milestones: [
    'firstAnimal', 'firstCrop', 'firstSale', 'firstField', 'firstOrder', 'firstWorkshop',
    'mixedFarm', 'inTheBlack', 'fullYard', 'firstMonth', 'broadAcres', 'regular', 'marketName',
    'greenSea', 'craftsRow', 'wellOff', 'ark', 'greatHerd', 'supplier', 'horizon', 'master',
    'guild', 'breadbasket', 'fortune', 'fullCircle', 'millionaire',
  ],
  levels: LEVELS.slice(0, 10),
  barns: BARNS.slice(0, 7),
};

export const RULE_SETS: Record<Rules, RuleSet> = {
  // Classic builds nothing, but it knows the workshops' names, and says where they belong.
  classic: { ...FIRST_RELEASE, starts: ['valley'] },
  seasons: FIRST_RELEASE,
};
