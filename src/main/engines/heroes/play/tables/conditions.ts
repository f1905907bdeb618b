import type { Condition } from '#shared/heroes/srd/conditions';
import { DAMAGE_TYPES } from '#shared/heroes/srd/damageTypes';
import { ATTACKS, CHECKS, saves, SAVES, sways, type Influence } from './influence';

const HELD: Influence = { kind: 'speed', times: 0 };
const OUT_OF_ACTION: Influence[] = [
  { kind: 'helpless' },
  HELD,
  ...sways('fails', saves('strength'), saves('dexterity')),
];

/** Only what a condition does to the hero's own figures and rolls. */
export const CONDITION_INFLUENCES: Record<Condition, readonly Influence[]> = {
  blinded: sways('disadvantage', ATTACKS),
  charmed: [],
  deafened: [],
  frightened: sways('disadvantage', ATTACKS, CHECKS),
  grappled: [HELD],
  incapacitated: [{ kind: 'helpless' }],
  invisible: sways('advantage', ATTACKS),
  paralyzed: OUT_OF_ACTION,
  petrified: [...OUT_OF_ACTION, { kind: 'resistance', to: DAMAGE_TYPES }],
  poisoned: sways('disadvantage', ATTACKS, CHECKS),
  prone: sways('disadvantage', ATTACKS),
  restrained: [HELD, ...sways('disadvantage', ATTACKS, saves('dexterity'))],
  stunned: OUT_OF_ACTION,
  unconscious: OUT_OF_ACTION,
};

/** The sheet itself has what exhaustion does to speed and to hit points. */
export const EXHAUSTION_INFLUENCES = [
  { from: 1, influences: sways('disadvantage', CHECKS) },
  { from: 3, influences: sways('disadvantage', ATTACKS, SAVES) },
];
