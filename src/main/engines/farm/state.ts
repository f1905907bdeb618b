import {
  STARTS,
  type AnimalId,
  type Counts,
  type CropId,
  type GoodId,
  type ImprovementId,
  type Setup,
  type ThingId,
} from '#shared/farm/catalog';
import type { MilestoneId } from '#shared/farm/milestones';
import type { News } from '#shared/farm/play';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { FIRST_HOMESTEAD, type HomesteadState } from './homestead/ground';
import type { LedgerState } from './ledger';
import type { MarketState } from './market';
import { toCents, type Cents } from './money';
import type { OrdersState } from './orders';
import type { WorkshopsState } from './workshops';

export interface StandingOrders {
  /** The least that a good may be sold for. */
  prices: Counts<GoodId>;
  /** The same for all other goods, as a percentage of the usual price. */
  percent?: number;
}

export type Places = readonly (ThingId | null)[];

/** So that selling the day's produce is no chore, Homestead starts with a standing order. */
const HOMESTEAD_ASKING_PERCENT = 50;

/** The first year as it ended. It outlives the ledger's detail, so its report can always be shown. */
export interface FirstYear {
  /** Net worth at the end of each day. */
  worth: readonly Cents[];
  sales: Cents;
  orders: number;
}

/**
 * A whole farm as plain data, for files, undo and worker threads. Nothing in it is changed once it
 * is made. The level, the land and what is unlocked follow from it, and are not part of it.
 */
export interface FarmState extends Setup {
  day: number;
  money: Cents;
  /** All that produce has ever fetched. */
  sales: Cents;
  animals: Counts<AnimalId>;
  crops: Counts<CropId>;
  stock: Counts<GoodId>;
  improvements: ImprovementId[];
  /** Its place among the rule set's barns, from 1. */
  barn: number;
  workshops: WorkshopsState;
  standing: StandingOrders;
  market: MarketState;
  orders: OrdersState;
  milestones: readonly MilestoneId[];
  firstYear?: FirstYear;
  ledger: LedgerState;
  homestead?: HomesteadState;
  /** Classic and Seasons: what stands on each plot, once anything has been put there. No rule depends on it. */
  places?: Places;
  /** For the player to read. No rule depends on it. */
  news: News;
}

export function startingState({ rules, start, seed }: Setup): FarmState {
  const { starts } = RULE_SETS[rules];
  const place = starts.includes(start) ? start : starts[0];
  return {
    rules,
    start: place,
    seed,
    day: 1,
    money: toCents(STARTS[place].money),
    sales: 0,
    animals: {},
    crops: {},
    stock: {},
    improvements: [],
    barn: 1,
    workshops: {},
    standing: { prices: {} },
    market: { level: 1, demand: {}, sold: {} },
    orders: { total: 0, delivered: [] },
    milestones: [],
    ledger: { earlier: {}, days: [], today: [] },
    news: { events: [] },
    ...(rules === 'homestead' && {
      standing: { prices: {}, percent: HOMESTEAD_ASKING_PERCENT },
      homestead: FIRST_HOMESTEAD,
    }),
  };
}
