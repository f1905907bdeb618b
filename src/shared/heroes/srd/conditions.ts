/** The conditions that a creature either has or has not. Exhaustion is counted in levels instead. */
export const CONDITIONS = [
  'blinded',
  'charmed',
  'deafened',
  'frightened',
  'grappled',
  'incapacitated',
  'invisible',
  'paralyzed',
  'petrified',
  'poisoned',
  'prone',
  'restrained',
  'stunned',
  'unconscious',
] as const;

export type Condition = (typeof CONDITIONS)[number];

export const EXHAUSTION_LEVELS = [1, 2, 3, 4, 5, 6] as const;

export type ExhaustionLevel = (typeof EXHAUSTION_LEVELS)[number];
