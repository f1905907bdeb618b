export type HeroesRefusals = object;
