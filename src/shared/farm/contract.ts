export const farmCalls = {};

export type FarmViews = object;
