import * as z from 'zod';
import { call } from '../../call';
import type { HeroId } from '../../heroes/hero';
import { idSchema } from '../../heroes/schemas';
import { PLACES, THREAT } from './board';
import { CHIEFS, FACTIONS, type Faction } from './raiders';
import { SET_RAID_IDS, type SetRaidId } from './setRaids';
import { ORDER_KINDS } from './setup';
import type { Hint, Profile, RaidView } from './views';

const nothing = z.undefined();
const place = z.int().min(0).lt(PLACES.length);

/** A chief brings its own faction. With neither, the seed decides. */
const enemy = z.object({
  faction: z.enum(FACTIONS).optional(),
  chief: z.enum(CHIEFS).optional(),
  threat: z.int().min(THREAT.min).max(THREAT.max),
});
const skirmish = enemy.extend({ seed: z.string().optional() });

export type SkirmishOrder = z.infer<typeof skirmish>;

/** The calls that play whichever raid is on the table. */
export const fightCalls = {
  /** While the squad is being placed, a move is free. */
  'outpost.order': call(
    z.object({ kind: z.enum(ORDER_KINDS), unit: z.int(), target: place, to: place.optional() }),
  ),
  /** Also ends the placing. */
  'outpost.endRound': call(nothing),
  'outpost.undo': call(nothing),
  'outpost.retreat': call(nothing),
  'outpost.hint': call(nothing).returns<Hint>(),
  /** The best bot takes the next step, or all that are left. */
  'outpost.fightForMe': call(z.enum(['step', 'raid'])),
  /** Shows a finished raid as it stood after so many steps. */
  'outpost.seek': call(z.int().min(0)),
  'outpost.saveLog': call(nothing),
};

export const raidCalls = {
  ...fightCalls,
  /** Lists the roster's heroes whose names hold this text. */
  'outpost.searchRoster': call(z.string().max(200)),
  'outpost.enlist': call(idSchema),
  'outpost.dismiss': call(idSchema),
  /** Rolls heroes for the free places. With `anew`, those rolled before make way. */
  'outpost.rollSquad': call(z.object({ anew: z.boolean() })),
  'outpost.startSkirmish': call(skirmish),
  'outpost.startSetRaid': call(z.enum(SET_RAID_IDS)),
  /** The same raid from its start. */
  'outpost.retry': call(nothing),
  'outpost.leaveRaid': call(nothing),
  'outpost.listRecent': call(nothing),
  'outpost.openRecent': call(z.string()),
};

export const raidForms = { 'outpost.enemy': enemy };

export interface Candidate extends Profile {
  id: HeroId;
  isFromRoster: boolean;
}

export interface TableView extends RaidView {
  setRaid?: SetRaidId;
  /** The bot has fought some of it, so it earns no record. */
  isHelped: boolean;
  /** Grows with each view, so that no step is animated twice. */
  serial: number;
  /** Of a finished raid: how many of its steps are shown. */
  replay?: { position: number; length: number };
}

export interface RecentRaid {
  name: string;
  time: number;
  faction: Faction;
  isWon: boolean;
}

/** The most stars that each set raid has been won with. */
export type RaidRecords = Partial<Record<SetRaidId, number>>;

export interface RaidViews {
  'outpost.raid': TableView | null;
  'outpost.squad': Candidate[];
  /** The party first, then the newest. `more` did not fit. */
  'outpost.roster': { heroes: Candidate[]; more: number };
  'outpost.records': RaidRecords;
  'outpost.recent': RecentRaid[];
}
