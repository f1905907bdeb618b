// Where a year is played, and how hard it is.
import type { Faction } from '../raid/raiders';
import type { Boon } from './rules';

export interface Site extends Boon {
  /** The four fields that it starts with, by lane. */
  fields: readonly number[];
  /** A raid with no chief is drawn from these. */
  factions: readonly Faction[];
}

/** A win at one unlocks the next. */
export const SITE_IDS = ['valley', 'marsh', 'pass'] as const;
export type SiteId = (typeof SITE_IDS)[number];

export const SITES: Record<SiteId, Site> = {
  valley: { fields: [1, 2, 1], factions: ['orcs', 'undead'] },
  marsh: {
    fields: [2, 1, 1],
    factions: ['undead', 'undead', 'undead', 'orcs'],
    rules: { lastGrowingDay: 6, woundDays: 6, pen: -2 },
  },
  pass: {
    fields: [2, 0, 2],
    factions: ['orcs', 'orcs', 'orcs', 'undead'],
    rules: { lastGrowingDay: -6, pen: 3, traps: 1, threat: 1 },
  },
};

/** From the first step to the tenth. Each keeps all those before it. */
export const DIFFICULTIES: readonly Boon[] = [
  {},
  { rules: { threat: 1 } },
  { rules: { loot: -5 } },
  { rules: { maxHope: -2 } },
  { rules: { woundHp: 2 } },
  { rules: { lastGrowingDay: -3 } },
  { rules: { startingGold: -30 } },
  { rules: { relicChoices: -1 } },
  { rules: { threat: 1 } },
  { gives: { perk: 'hardy', to: 'raiders' } },
];
