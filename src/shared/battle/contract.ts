export const battleCalls = {};

export type BattleViews = object;
