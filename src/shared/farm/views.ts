// What the window and the terminal draw. Money is in coins.
import type { Refusal } from '../result';
import type { FarmDate } from './calendar';
import type {
  Counts,
  GoodId,
  ImprovementId,
  ItemId,
  ProducerId,
  Setup,
  WorkshopId,
} from './catalog';
import type { ActionId, Command } from './commands';
import type { HomesteadView, PlotView } from './landViews';
import type { MilestoneId } from './milestones';
import type { EntryKind, Order } from './play';

/** How many the shop's buttons buy or remove, or the barn's sell. */
export type Quantity = number | 'max';
export type Quantities = Record<'shop' | 'barn', Quantity>;

interface Purchase {
  /** The level that unlocks it. */
  level: number;
  /** Until then, and unless the farm has one anyway: the sales that reach that level. */
  lockedUntil?: number;
  cost: number;
  whyNot?: Refusal;
}

interface Prospects {
  /** What the purchase adds in a day, over the planner's horizon, after its own effect on prices. */
  profit: number;
  /** Absent if it never pays back. */
  paybackDays?: number;
}

export interface OfferView extends Purchase, Prospects {
  id: ProducerId;
  kind: 'animal' | 'crop';
  owned: number;
  /** The land that those owned take. */
  land: number;
  /** How many the cost and the profit are for. */
  count: number;
  profitPerLand: number;
  purchase: Command;
  removal: { count: number; refund: number };
}

export interface ImprovementView extends Purchase {
  id: ImprovementId;
  land: number;
}

export interface WorkshopView extends Purchase, Prospects {
  id: WorkshopId;
  size: number;
  paused: boolean;
  batches: number;
  daysLeft: number;
  /** The inputs that the farm has none of to spare. */
  lacking: GoodId[];
  /** The inputs of which the barn, less what orders need, cannot supply one batch. */
  missing: GoodId[];
  isLargest: boolean;
}

export interface GoodView {
  id: GoodId;
  count: number;
  /** How many of them orders and workshops are waiting for. */
  kept: number;
  /** Of the next unit, and as a share of the usual price. */
  price: number;
  share: number;
  /** The chosen quantity of it, and what that would fetch. */
  sale: { count: number; takings: number };
  whyNot?: Refusal;
  /** Its own standing order, and the one in force for it. */
  ownAsking?: number;
  asking?: number;
}

export interface BarnView {
  total: number;
  takings: number;
  /** The everyday sale, which leaves alone what orders and workshops are waiting for. */
  sale: { command: Command; takings: number; whyNot?: Refusal };
  /** Absent in Classic, where there is no limit. */
  capacity?: number;
  extension?: { capacity: number; cost: number; whyNot?: Refusal };
  standingPercent?: number;
  goods: GoodView[];
}

export interface MilestoneView {
  id: MilestoneId;
  value: number;
  goal: number;
  reward?: number;
}

export type FirstStep = 'buy' | 'next' | 'sell';

export interface FarmView extends Setup, FarmDate {
  day: number;
  seasonDays: number;
  money: number;
  netWorth: number;
  profit: number;
  /** Today's food and water. */
  upkeep: number;
  /** The money will not cover it. */
  shortOfCash: boolean;
  land: number;
  freeLand: number;
  level: number;
  sales: number;
  /** The sales at which this level began, and at which the next does. */
  levelSales: { from: number; to?: number };
  headcount: Record<'animal' | 'crop', { count: number; limit: number }>;
  quantities: Quantities;
  /** The whole grid, row by row. */
  plots: PlotView[];
  homestead?: HomesteadView;
  /** Next season's price of each good, as a share of this season's. Empty in Classic. */
  trends: Counts<GoodId>;
  /** The shop of Classic and Seasons. Homestead has `cards`. */
  offers: OfferView[];
  /** The offer that earns most for its land, of those that pay and can be bought now. */
  bestBuy?: ProducerId;
  /** Those not yet bought. */
  improvements: ImprovementView[];
  workshops: WorkshopView[];
  barn: BarnView;
  /** `expected`, in Homestead: what the farm as it stands will have by the last day. */
  orders: (Order & { have: number; expected?: number; market: number; whyNot?: Refusal })[];
  /** `next` is the first of those ahead, and the first that asks for something else. */
  milestones: { next: MilestoneView[]; ahead: MilestoneView[]; reached: readonly MilestoneId[] };
  actions: ActionId[];
  /** What a new player should do next, until the first sale. */
  firstStep?: FirstStep;
  failed: boolean;
  whyNoDay?: Refusal;
  whyNoUndo?: Refusal;
  yearEnded: boolean;
}

export interface HistoryView {
  days: number[];
  worth: number[];
  income: number[];
  upkeep: number[];
}

export interface PricesView {
  days: number[];
  /** Before the player's own sales. Days to come have none. */
  actual: (number | null)[];
  seasonal: number[];
}

export interface LedgerRow {
  /** Absent for a total of the days before the last year. */
  day?: number;
  kind: EntryKind | 'opening';
  item?: ItemId;
  count?: number;
  amount: number;
  balance: number;
}

export const GRADES = ['S', 'A', 'B', 'C', 'D'] as const;
export type Grade = (typeof GRADES)[number];

export interface Score extends Omit<Setup, 'rules'> {
  score: number;
  par: number;
  grade: Grade;
}

export interface YearView extends Score {
  /** The score as a share of par, rounded down to a whole percent. */
  share: number;
  sales: number;
  orders: number;
  level: number;
  worth: number[];
  parWorth: number[];
}
