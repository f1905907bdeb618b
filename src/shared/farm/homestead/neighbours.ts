// How a plot works on the four beside it.
import type { Trait } from './tables';
import type { Weather } from './weather';

/** A `supplier` makes something that the workshop beside it uses. */
export type Party = Trait | 'crop' | 'workshop' | 'supplier' | 'well' | 'silo' | 'greenhouse';

export interface NeighbourRule {
  from: Party;
  to: Party;
  /** The change in yield, from each such neighbour. */
  percent: number;
  /** The percentage taken off food or water. Of several, the largest counts. */
  saves?: number;
  /** The weather that then does no harm. */
  shelters?: readonly Weather[];
  /** The crop can be sown in any season, and never withers. */
  allYear?: true;
}

// prettier-ignore
const RULES = {
  pollen: { from: 'hive',       to: 'flower',   percent:  25 },
  nectar: { from: 'flower',     to: 'hive',     percent:  25 },
  manure: { from: 'pen',        to: 'crop',     percent:  15 },
  shade:  { from: 'tree',       to: 'crop',     percent: -20 },
  water:  { from: 'well',       to: 'crop',     percent:  25, saves: 100, shelters: ['heat'] },
  fodder: { from: 'silo',       to: 'pen',      percent:  20, saves:  50, shelters: ['snow'] },
  glass:  { from: 'greenhouse', to: 'crop',     percent:   0, allYear: true, shelters: ['frost', 'snow'] },
  supply: { from: 'supplier',   to: 'workshop', percent:  15 },
} as const satisfies Record<string, NeighbourRule>;

export type NeighbourRuleId = keyof typeof RULES;
export const NEIGHBOUR_RULES: Record<NeighbourRuleId, NeighbourRule> = RULES;
