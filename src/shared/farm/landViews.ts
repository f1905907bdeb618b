// The land as the window and the terminal draw it. Money is in coins, and a plot is its index.
import type { Refusal } from '../result';
import type { Season } from './calendar';
import type { GoodId, ThingId } from './catalog';
import type { Command } from './commands';
import type { ChoiceId, HappeningId } from './homestead/happenings';
import type { NeighbourRuleId } from './homestead/neighbours';
import type { Boost, PerkId } from './homestead/perks';
import type { Soil } from './homestead/tables';
import type { Weather } from './homestead/weather';

export type ThingKind = 'animal' | 'crop' | 'workshop' | 'building';
export type Stage = 'sown' | 'sprout' | 'growing' | 'ripe' | 'withered';

export interface Yield {
  good: GoodId;
  count: number;
}

/** One reason why a plot yields more or less. A plot's percentages add up. */
export type Factor = { percent: number } & (
  | { cause: 'soil'; soil: Soil }
  | { cause: 'neighbour'; rule: NeighbourRuleId; plot: number; id: ThingId }
  | { cause: 'perk'; perk: PerkId }
  | { cause: 'choice'; choice: ChoiceId }
  | { cause: 'weather'; weather: Weather }
);

export interface ThingView {
  id: ThingId;
  kind: ThingKind;
  /** How many stand on this plot. Always 1 in Homestead. */
  count: number;
  /** Crops only. A withered one does nothing, and its plot is free. */
  stage?: Stage;
  /** Until the first yield, with the rain that is forecast. */
  ripeIn?: number;
  /** The last day that a crop stands. */
  lastDay?: number;
  /** A frost in the forecast will kill it on this day. */
  freezesOn?: number;
  /** A usual day's yield once ripe, or a workshop's batch: with every factor but the weather. */
  usual?: Yield;
  /** What it gives this evening, if anything. */
  tonight?: Yield;
  /** The sum of the factors behind `usual`. */
  percent: number;
  factors: Factor[];
  upkeep: number;
  /** What `vacate` returns. */
  refund: number;
  /** What `move` costs. Absent if it cannot be moved. */
  moveCost?: number;
}

export interface PlotView {
  soil: Soil;
  wild: boolean;
  /** Homestead: for a wild plot beside the farm. */
  price?: number;
  thing?: ThingView;
}

/** What a command would do to one plot. `before` and `after` are a usual day's yield. */
export interface PlotChange {
  plot: number;
  before: number;
  after: number;
  /** As it would stand. Absent if the plot would be empty. */
  thing?: ThingView;
}

export interface Preview {
  command: Command;
  /** Even so, the rest is filled in if all that lacks is money. */
  whyNot?: Refusal;
  /** With any wild land that it takes. A refund is negative. */
  cost: number;
  /** Every plot that would change, the command's own first. */
  changes: PlotChange[];
  /** Homestead: what it adds in a day once ripe, at this season's prices. */
  daily?: number;
  /** Homestead: what it has earned in three weeks or by the year's end, less what it takes from net worth. */
  gain?: number;
  /** Homestead: the numbers of the orders that only this would let the farm meet in time. */
  catches?: number[];
}

export interface Placement extends Preview {
  id: ThingId;
  plot: number;
}

/** A thing in Homestead's shop, before any soil or neighbour. */
export interface CardView {
  id: ThingId;
  kind: ThingKind;
  level: number;
  locked: boolean;
  cost: number;
  owned: number;
  /** Food or water, a day. */
  upkeep: number;
  /** A day's yield, or a workshop's batch, and what a unit fetches now. */
  gives?: Yield & { price: number };
  /** A workshop's batch. */
  takes?: { inputs: Yield[]; days: number };
  ripens?: number;
  seasons?: readonly Season[];
  /** Crops: the evenings on which it would yield if it were sown today, in the open. */
  harvests?: number;
  loves?: Soil;
  poor?: readonly Soil[];
  /** The rules by which it works on its neighbours, and they on it. */
  affects: NeighbourRuleId[];
  affectedBy: NeighbourRuleId[];
  /** An open order asks for its product. */
  wanted: boolean;
  /** Why it can go on no plot now. */
  whyNot?: Refusal;
}

export interface ChoiceView {
  id: ChoiceId;
  /** A cost is negative. */
  coins: number;
  boost?: Boost & { days: number };
  growth?: number;
  goods?: Yield;
  whyNot?: Refusal;
}

export interface HomesteadView {
  /** Today, and the three days after it. */
  forecast: Weather[];
  plotLimit: number;
  cards: CardView[];
  /** Answered by `choose`, from 1. If the day ends first, the last choice is taken. */
  happening?: { id: HappeningId; choices: ChoiceView[] };
  /** What earlier choices still do. */
  boosts: (Boost & { choice: ChoiceId; lastDay: number })[];
  perks: readonly PerkId[];
  /** Answered by `perk`, from 1. It waits for as long as the player likes. */
  perkOffer?: readonly PerkId[];
}
