// What a player can do, and what comes of it. Money is in coins.
import type { Season } from './calendar';
import type {
  AnimalId,
  Counts,
  CropId,
  GoodId,
  ImprovementId,
  ItemId,
  ProducerId,
  WorkshopId,
} from './catalog';
import type { MilestoneId } from './milestones';

export type Command =
  | { type: 'buy'; id: AnimalId; count: number }
  | { type: 'plant'; id: CropId; count: number }
  | { type: 'remove'; id: ProducerId; count: number }
  /** With no count, all of that good; with no id, everything. */
  | { type: 'sell'; id?: GoodId; count?: number }
  /** Sells all that open orders and workshops do not need. */
  | { type: 'surplus' }
  | { type: 'improve'; id: ImprovementId }
  /** Passes all of the days or none. */
  | { type: 'next'; days: number }
  /** Passes days until something needs the player. */
  | { type: 'skip'; days: number }
  /** A standing order for one good. With no price, cancels it. */
  | { type: 'autosell'; id: GoodId; price?: number }
  /** A standing order for every good that has none, as a percentage of its usual price. */
  | { type: 'autosellAll'; percent?: number }
  | { type: 'build' | 'pause' | 'resume'; id: WorkshopId }
  | { type: 'enlarge' }
  | { type: 'deliver'; order: number }
  | { type: 'undo' };

export type ActionId = Command['type'];

export interface Order {
  /** Counts up from 1 through the game. */
  number: number;
  good: GoodId;
  quantity: number;
  reward: number;

  lastDay: number;
}

export type FarmEvent =
  | { type: 'level'; level: number; unlocked: ItemId[] }
  | { type: 'milestone'; id: MilestoneId }
  | { type: 'season'; season: Season }
  | { type: 'orderPosted' | 'orderReady' | 'orderDue'; order: Order }
  /** The first day of a run of forced sales, or of days with the barn overflowing. */
  | { type: 'shortOfCash' | 'barnFull' | 'yearEnded' | 'failed' };

export const EVENING_SALES = ['standing', 'forced', 'overflow'] as const;
export type EveningSale = (typeof EVENING_SALES)[number];

export interface Takings {
  units: number;
  coins: number;
}

/** One day, or several together. */
export interface DayReport {
  firstDay: number;
  lastDay: number;
  /** From animals, crops and workshops. */
  produced: Counts<GoodId>;
  upkeep: number;
  sold: Record<EveningSale, Takings>;
}

export interface Outcome {
  command: Command;
  /** The change in the farm's money. */
  coins: number;
  report?: DayReport;
  events: FarmEvent[];
}

/** A move that the planner would make now, with the figures behind it. */
export interface Advice {
  command: Command;
  reason:
    | { type: 'order'; reward: number; market: number }
    | { type: 'sale'; takings: number; each: number; kept: number }
    | { type: 'profit'; cost: number; daily: number }
    | { type: 'land'; cost: number; land: number; daily: number }
    | { type: 'room'; daily: number; better: ProducerId; betterDaily: number }
    | { type: 'loss'; daily: number }
    | { type: 'barn'; cost: number; needed: number; capacity: number }
    | { type: 'wait'; daily: number };
}

export const INCOME_KINDS = ['sale', ...EVENING_SALES, 'order'] as const;
export const UPKEEP_KINDS = ['food', 'water'] as const;
export const ENTRY_KINDS = [
  ...INCOME_KINDS,
  'refund',
  ...UPKEEP_KINDS,
  'purchase',
  'land',
  'workshop',
  'barn',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];
