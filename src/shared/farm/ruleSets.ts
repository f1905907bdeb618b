// Which rows of the catalogue each rule set plays with. Orders are drawn from these lists and par
// is played with them, so those of a released rule set never change, nor does their order.
import { BARNS, idsOf, itemsOf, LEVELS, MAKERS } from './catalog';
import type { Counts, GoodId, Items, ProducerId, ProducerRow, Rules } from './catalog';
import type { StartId, WorkshopId, WorkshopRow } from './catalog';
import { PLOTS } from './grid';
import {
  BEDS,
  BUILDINGS,
  CRAFTS,
  HOMESTEAD_BARNS,
  HOMESTEAD_LEVELS,
  PENS,
} from './homestead/tables';
import type { MilestoneId } from './milestones';

type Rows = Record<ProducerId, ProducerRow & { product: GoodId }> &
  Record<WorkshopId, WorkshopRow & { product: GoodId; inputs: Counts<GoodId> }>;

export interface RuleSet {
  /** The lowest version of the `.farm` format that holds such a farm. */
  fileVersion: number;
  /** In the "catalogue order" of the rules. */
  items: Items;
  /** The figures of its animals, crops and workshops. */
  rows: Rows;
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
    building: [],
    improvement: [
      'meadow', 'paddock', 'glade', 'marsh', 'hillside', 'riverbank', 'woodland', 'lakeside',
      'steppe', 'estate',
    ],
  }),
  rows: MAKERS,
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

const onePlotEach = Object.entries({ ...PENS, ...BEDS }).map(([id, row]) => [
  id,
  { ...row, land: 1 },
]);

// prettier-ignore
const HOMESTEAD: RuleSet = {
  fileVersion: 2,
  items: itemsOf({
    animal: idsOf(PENS),
    crop: idsOf(BEDS),
    workshop: idsOf(CRAFTS),
    building: idsOf(BUILDINGS),
    improvement: [],
  }),
  rows: { ...MAKERS, ...Object.fromEntries(onePlotEach), ...CRAFTS },
  starts: ['valley'],
  milestones: [
    'goodNeighbours', 'onTime', 'newGround', 'patchwork', 'ownLabel', 'trusted', 'sweetSpot',
    'wideFields', 'fullTable', 'marketDay', 'neverLate', 'masterPlan', 'wholeValley',
  ],
  // Plots are the only limit.
  levels: HOMESTEAD_LEVELS.map((level) => ({ ...level, animals: PLOTS.length, crops: PLOTS.length })),
  barns: HOMESTEAD_BARNS,
};

export const RULE_SETS: Record<Rules, RuleSet> = {
  // Classic builds nothing, but it knows the workshops' names, and says where they belong.
  classic: { ...FIRST_RELEASE, starts: ['valley'] },
  seasons: FIRST_RELEASE,
  homestead: HOMESTEAD,
};
