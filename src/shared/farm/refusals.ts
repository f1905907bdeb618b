export type FarmRefusals = object;
