// The rules that a site, a step of difficulty, a building or a relic can change.
import type { PerkId } from '../raid/perks';

/** One that is 0 here is a switch, which 1 turns on. */
export const BASE_RULES = {
  startingGold: 80,
  maxHope: 10,
  /** Added to every raid's. */
  threat: 0,
  squad: 4,
  traps: 1,
  loot: 10,
  relicChoices: 3,
  woundDays: 8,
  woundHp: 3,
  winterRation: 2,
  lastGrowingDay: 36,
  pen: 3,
  /** For a raid that is won with a loss. A clean defence restores one more. */
  victoryHope: 0,
  /** Gold for each raider slain. */
  bounty: 0,
  freeMouths: 0,
  /** How many raids sooner each level comes. */
  schooling: 0,
  freeSeed: 0,
  freeTraps: 0,
  fireproofCrops: 0,
  forgivesGetaways: 0,
};

export type RuleId = keyof typeof BASE_RULES;
export type Rules = Record<RuleId, number>;
export const RULE_IDS = Object.keys(BASE_RULES) as RuleId[];

export type Holder = 'squad' | 'militia' | 'wounded' | 'raiders';

/** What it adds to the rules, and who carries its perk into a raid. */
export interface Boon {
  rules?: Partial<Rules>;
  gives?: { perk: PerkId; to: Holder };
}

export const STARTING_FOOD = 24;
export const HOPE_COST = { field: 1, getaway: 1, hunger: 1, death: 2, mostInRaid: 4 };
export const CLEAN_DEFENCE_HOPE = 1;

export const MAX_HEROES = 6;
export const TAVERN_GUESTS = 3;
/** Volunteers fill the squad's empty places: this many, and one more once there is a grave. */
export const MILITIA_CALLED = 2;
export const SALVES_TO_HEAL = 2;
/** The raids that a hero must have seen through for level 2, and for level 3. */
export const RAIDS_FOR_LEVEL = [2, 5];

/** Keeps a file small. Nobody who is playing comes near it. */
export const MAX_MOVES_A_DAY = 100;
export const RUNS_KEPT = { recent: 50, best: 10 };
