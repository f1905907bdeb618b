export type BattleRefusals = object;
