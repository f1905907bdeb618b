export const heroesCalls = {};

export type HeroesViews = object;
