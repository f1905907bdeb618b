import { raidCalls, raidForms, type RaidViews } from './raid/contract';

export const outpostCalls = { ...raidCalls };
export const outpostForms = { ...raidForms };
export type OutpostViews = RaidViews;
