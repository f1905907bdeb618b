/** What every row of equipment has. */
export interface ItemRow {
  /** In copper pieces; 0 for the odds and ends that come only in a pack. */
  cost: number;
  /** In pounds; 0 for what is too light to count, and for animals and ships. */
  weight: number;
  /** How many pieces the cost and the weight are for, when that is not one. */
  bundle?: number;
}
