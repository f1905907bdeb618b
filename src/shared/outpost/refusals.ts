import type { RaidRefusals } from './raid/refusals';
import type { YearRefusals } from './year/refusals';

export type OutpostRefusals = RaidRefusals & YearRefusals;
