// What the window and the terminal draw. Money is in coins.
import type { Refusal } from '../result';
import type { FarmDate } from './calendar';
import type { GoodId, ImprovementId, ItemId, ProducerId, Setup, WorkshopId } from './catalog';
import type { MilestoneId } from './milestones';
import type { ActionId, DayReport, EntryKind, FarmEvent, Order } from './play';

/** How many the shop's buttons buy or remove, or the barn's sell. */
export type Quantity = number | 'max';
export type Quantities = Record<'shop' | 'barn', Quantity>;

interface Purchase {
  /** The level that unlocks it. */
  level: number;
  cost: number;
  whyNot?: Refusal;
}

interface Prospects {
  /** What the purchase adds in a day, this season, after its own effect on prices. */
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
  surplus: { units: number; takings: number };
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
}

export type FirstStep = 'buy' | 'next' | 'sell';

export interface FarmView extends Setup, FarmDate {
  day: number;
  money: number;
  netWorth: number;
  profit: number;
  /** Today's food and water. */
  upkeep: number;
  land: number;
  freeLand: number;
  level: number;
  sales: number;
  /** The sales at which this level began, and at which the next does. */
  levelSales: { from: number; to?: number };
  headcount: Record<'animal' | 'crop', { count: number; limit: number }>;
  quantities: Quantities;
  offers: OfferView[];
  /** Those not yet bought. */
  improvements: ImprovementView[];
  workshops: WorkshopView[];
  barn: BarnView;
  orders: (Order & { have: number; market: number; whyNot?: Refusal })[];
  milestones: { ahead: MilestoneView[]; reached: readonly MilestoneId[] };
  actions: ActionId[];
  /** What a new player should do next, until the first sale. */
  firstStep?: FirstStep;
  failed: boolean;
  yearEnded: boolean;
}

/** The last report, and what has happened since. */
export interface NewsView {
  report?: DayReport;
  events: FarmEvent[];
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
