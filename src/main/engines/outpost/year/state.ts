import type { Role } from '#shared/battle/races';
import type { ClassId } from '#shared/heroes/classes';
import type { Hero } from '#shared/heroes/hero';
import type { PerkId } from '#shared/outpost/raid/perks';
import type { RaiderId } from '#shared/outpost/raid/raiders';
import type { Defender, Person } from '#shared/outpost/raid/setup';
import type { Happening, YearEnding, YearEvent } from '#shared/outpost/year/events';
import {
  BUILDINGS,
  type AnimalId,
  type BuildingId,
  type CropId,
  type GearId,
  type TrapId,
} from '#shared/outpost/year/goods';
import { RELICS, type RelicId } from '#shared/outpost/year/relics';
import { BASE_RULES, RULE_IDS, type Boon, type Rules } from '#shared/outpost/year/rules';
import { DIFFICULTIES, SITES, type SiteId } from '#shared/outpost/year/sites';
import type { Deeds, Report } from '#shared/outpost/year/views';
import type { Match } from '../raid/match';

/** With the moves, this gives all the rest of a year. */
export interface Origin {
  seed: string;
  site: SiteId;
  difficulty: number;
  /** Of the hero who is rolled. */
  class?: ClassId;
  /** Leads in place of a rolled one. */
  hero?: Hero;
}

export interface Plot {
  isCleared: boolean;
  crop?: CropId;
  age: number;
  /** What the seed cost, if it went in today and can still be changed for another. */
  paid?: number;
  next?: CropId;
}

export interface Member {
  hero: Hero;
  person: Person;
  /** At level 1, unhurt and with no gear. */
  base: Defender;
  price: number;
  /** Raids seen through, here or before. */
  experience: number;
  upgrades: readonly PerkId[];
  gear: readonly GearId[];
  healsOn?: number;
  /** Sits out the next raid. */
  isResting: boolean;
  deeds: Deeds;
}

interface Grave extends Member {
  diedOn: number;
  by?: RaiderId;
}

/** All that a player sees, and so all that a bot is given. Its lists are replaced, never changed. */
export interface Outpost {
  site: SiteId;
  difficulty: number;
  /** With every boon counted in. */
  rules: Rules;
  day: number;
  movesToday: number;
  gold: number;
  food: number;
  salves: number;
  hope: number;
  plots: readonly Plot[];
  animals: readonly AnimalId[];
  buildings: readonly BuildingId[];
  relics: readonly RelicId[];
  /** By lane. */
  traps: readonly (TrapId | undefined)[];
  /** The first of them who are not resting fight. */
  heroes: readonly Member[];
  militia: readonly Role[];
  graves: readonly Grave[];
  tavern: readonly Member[];
  report: Report | undefined;
  /** The relics on offer. */
  spoils: readonly RelicId[];
  match: Match | undefined;
  ending: YearEnding | undefined;
  log: readonly YearEvent[];
}

/** A move changes a shallow copy, so a year that has been handed out never changes. */
export interface Year extends Outpost {
  origin: Origin;
  /** The relics that have not been offered yet, in the order that they will be. */
  deck: readonly RelicId[];
  /** Every move so far, but for those of the raid under way, which its match holds. */
  lines: readonly string[];
  /** How many of the log's events came of the last move. */
  latest: number;
}

export function tell(outpost: Outpost, happening: Happening): void {
  outpost.log = [...outpost.log, { day: outpost.day, ...happening }];
}

type Endowed = Pick<Outpost, 'site' | 'difficulty' | 'buildings' | 'relics'>;

export function boonsOf({ site, difficulty, buildings, relics }: Endowed): Boon[] {
  return [
    SITES[site],
    ...DIFFICULTIES.slice(0, difficulty),
    ...buildings.map((id) => BUILDINGS[id]),
    ...relics.map((id) => RELICS[id]),
  ];
}

export function rulesOf(outpost: Endowed): Rules {
  const rules = { ...BASE_RULES };
  for (const boon of boonsOf(outpost)) {
    for (const id of RULE_IDS) rules[id] += boon.rules?.[id] ?? 0;
  }
  return rules;
}

export function changeHope(outpost: Outpost, change: number): void {
  outpost.hope = Math.max(0, Math.min(outpost.hope + change, outpost.rules.maxHope));
}

export function finish(outpost: Outpost, ending: YearEnding): void {
  outpost.ending = ending;
  tell(outpost, { kind: 'end', ending });
}
