export type Measure =
  | 'animals'
  | 'crops'
  | 'kinds'
  | 'land'
  | 'sales'
  | 'profit'
  | 'level'
  | 'days'
  | 'orders'
  | 'workshops'
  | 'plots'
  /** The best yield that soil and neighbours give one plot, as a percentage above the usual. */
  | 'harmony';

export interface MilestoneRow {
  measure: Measure;
  goal: number;
  /** Coins, paid when it is reached. */
  reward?: number;
}

/** Roughly in the order that a farm reaches them. Those of orders and workshops need Seasons. */
// prettier-ignore
export const MILESTONES = {
  firstAnimal:   { measure: 'animals',   goal:       1 },
  firstCrop:     { measure: 'crops',     goal:       1 },
  firstSale:     { measure: 'sales',     goal:     100 },
  firstField:    { measure: 'land',      goal:      40 },
  firstOrder:    { measure: 'orders',    goal:       1 },
  firstWorkshop: { measure: 'workshops', goal:       1 },
  mixedFarm:     { measure: 'kinds',     goal:       6 },
  inTheBlack:    { measure: 'profit',    goal:   1_000 },
  fullYard:      { measure: 'animals',   goal:      25 },
  firstMonth:    { measure: 'days',      goal:      28 },
  broadAcres:    { measure: 'land',      goal:     120 },
  regular:       { measure: 'orders',    goal:       5 },
  marketName:    { measure: 'sales',     goal:  10_000 },
  greenSea:      { measure: 'crops',     goal:     100 },
  craftsRow:     { measure: 'workshops', goal:       4 },
  wellOff:       { measure: 'profit',    goal:  20_000 },
  ark:           { measure: 'kinds',     goal:      15 },
  greatHerd:     { measure: 'animals',   goal:     120 },
  supplier:      { measure: 'orders',    goal:      15 },
  horizon:       { measure: 'land',      goal:     600 },
  master:        { measure: 'level',     goal:      10 },
  guild:         { measure: 'workshops', goal:       9 },
  breadbasket:   { measure: 'crops',     goal:     400 },
  fortune:       { measure: 'profit',    goal: 100_000 },
  fullCircle:    { measure: 'days',      goal:     112 },
  millionaire:   { measure: 'sales',     goal: 1_000_000 },

  goodNeighbours: { measure: 'harmony',   goal:     45, reward:  100 },
  onTime:         { measure: 'orders',    goal:      1, reward:  100 },
  newGround:      { measure: 'plots',     goal:     10, reward:  150 },
  patchwork:      { measure: 'kinds',     goal:      6, reward:  200 },
  ownLabel:       { measure: 'workshops', goal:      1, reward:  200 },
  trusted:        { measure: 'orders',    goal:      6, reward:  600 },
  sweetSpot:      { measure: 'harmony',   goal:    100, reward:  500 },
  wideFields:     { measure: 'plots',     goal:     25, reward:  800 },
  fullTable:      { measure: 'kinds',     goal:     12, reward: 1000 },
  marketDay:      { measure: 'sales',     goal: 30_000, reward: 1000 },
  neverLate:      { measure: 'orders',    goal:     18, reward: 3000 },
  masterPlan:     { measure: 'workshops', goal:      5, reward: 2000 },
  wholeValley:    { measure: 'plots',     goal:     48, reward: 2000 },
} as const satisfies Record<string, MilestoneRow>;

export type MilestoneId = keyof typeof MILESTONES;
