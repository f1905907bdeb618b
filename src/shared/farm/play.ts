// What comes of a player's commands. Money is in coins.
import type { Season } from './calendar';
import type { Counts, CropId, GoodId, ItemId, ProducerId, ThingId } from './catalog';
import type { Command } from './commands';
import type { ChoiceId, HappeningId } from './homestead/happenings';
import type { PerkId } from './homestead/perks';
import type { MilestoneId } from './milestones';

export interface Order {
  /** Counts up from 1 through the game. */
  number: number;
  good: GoodId;
  quantity: number;
  reward: number;
  lastDay: number;
}

export const CROP_EVENTS = ['ripened', 'withered', 'frozen'] as const;
export type CropEvent = (typeof CROP_EVENTS)[number];

export type FarmEvent =
  | { type: 'level'; level: number; unlocked: ItemId[] }
  | { type: 'milestone'; id: MilestoneId }
  | { type: 'season'; season: Season }
  | { type: 'orderPosted' | 'orderReady' | 'orderDue'; order: Order }
  | { type: CropEvent; crops: { plot: number; id: CropId }[] }
  | { type: 'happening'; id: HappeningId }
  /** A happening was left unanswered, and this came of it. */
  | { type: 'unanswered'; id: HappeningId; choice: ChoiceId }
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

/** The last report, and what has happened since. */
export interface News {
  report?: DayReport;
  events: FarmEvent[];
}

/** A command, with what it takes to name it as the screen does. */
export interface Move {
  command: Command;
  /** It adds to a workshop that is already built. */
  extension?: boolean;
  /** The order that it delivers. */
  order?: Order;
  /** The option that it takes. */
  choice?: ChoiceId;
  perk?: PerkId;
}

export interface Outcome extends Move, News {
  /** The change in the farm's money, but for milestones' rewards. */
  coins: number;
}

/** A move that the planner would make now, with the figures behind it. */
export interface Advice extends Move {
  reason:
    | { type: 'order'; reward: number; market: number }
    | { type: 'sale'; takings: number; each: number; kept: number }
    /** `later`: the moves before it change these figures, so the shop shows others as yet. */
    | { type: 'profit'; cost: number; daily: number; paybackDays?: number; later?: boolean }
    | { type: 'land'; cost: number; land: number; daily: number }
    | { type: 'room'; daily: number; better: ProducerId; betterDaily: number }
    | { type: 'loss'; daily: number }
    | { type: 'barn'; cost: number; needed: number; capacity: number }
    /** Homestead: see `Preview`. */
    | { type: 'plot'; cost: number; gain: number; catches: number[] }
    | { type: 'makeWay'; better: ThingId }
    | { type: 'choose'; gain: number }
    | { type: 'perk'; gain: number; among: readonly PerkId[] }
    | { type: 'upkeep'; short: number }
    | { type: 'wait'; daily: number };
}

export const INCOME_KINDS = ['sale', ...EVENING_SALES, 'order'] as const;
export const UPKEEP_KINDS = ['food', 'water'] as const;
/** Those that version 1 of the file can hold. */
export const FIRST_ENTRY_KINDS = [
  ...INCOME_KINDS,
  'refund',
  ...UPKEEP_KINDS,
  'purchase',
  'land',
  'workshop',
  'barn',
] as const;
export const ENTRY_KINDS = [
  ...FIRST_ENTRY_KINDS,
  'building',
  'moving',
  'happening',
  'prize',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];
