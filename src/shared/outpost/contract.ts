import { raidCalls, raidForms, type RaidViews } from './raid/contract';
import { yearCalls, yearForms, type YearViews } from './year/contract';

export const outpostCalls = { ...raidCalls, ...yearCalls };
export const outpostForms = { ...raidForms, ...yearForms };
export type OutpostViews = RaidViews & YearViews;
