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
  | 'workshops';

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
} as const satisfies Record<string, { measure: Measure; goal: number }>;

export type MilestoneId = keyof typeof MILESTONES;
