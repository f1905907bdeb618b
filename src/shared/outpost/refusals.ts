import type { RaidRefusals } from './raid/refusals';

export type OutpostRefusals = RaidRefusals;
