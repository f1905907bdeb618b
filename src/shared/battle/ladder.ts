import type { Setup } from './figures';
import type { Command } from './log';
import type { Role } from './races';

export const RUNG_IDS = [
  'patrol',
  'graveyard',
  'ford',
  'raid',
  'plague',
  'warband',
  'siege',
  'lastStand',
] as const;
export type RungId = (typeof RUNG_IDS)[number];

export interface Rung {
  setup: Setup;
  command: Command;
  /** The enemy whose portrait stands for the battle. */
  face: Role;
}

/** The set battles, easiest first. docs/battle/figures.md has what bots make of them. */
export const LADDER: Record<RungId, Rung> = {
  patrol: {
    face: 'archer',
    command: { side: 'light', opponent: 'random' },
    setup: { light: 'humans', dark: 'orcs', edits: { 'orcs.archer.count': 4 } },
  },
  graveyard: {
    face: 'warrior',
    command: { side: 'light', opponent: 'random' },
    setup: {
      light: 'elves',
      dark: 'undead',
      edits: { 'undead.archer.count': 4, 'undead.warrior.count': 6 },
    },
  },
  ford: {
    face: 'warrior',
    command: { side: 'light', opponent: 'random' },
    setup: { light: 'humans', dark: 'orcs', edits: { 'orcs.warrior.count': 6 } },
  },
  raid: {
    face: 'archer',
    command: { side: 'dark', opponent: 'random' },
    setup: { light: 'elves', dark: 'orcs', edits: { 'elves.archer.count': 8 } },
  },
  plague: {
    face: 'mage',
    command: { side: 'light', opponent: 'random' },
    setup: {
      light: 'humans',
      dark: 'undead',
      edits: { 'undead.mage.count': 3, 'undead.warrior.count': 6 },
    },
  },
  warband: {
    face: 'mage',
    command: { side: 'light', opponent: 'clever' },
    setup: {
      light: 'elves',
      dark: 'orcs',
      edits: { 'orcs.mage.count': 2, 'orcs.warrior.hp': 120 },
    },
  },
  siege: {
    face: 'warrior',
    command: { side: 'dark', opponent: 'clever' },
    setup: { light: 'humans', dark: 'undead', edits: {} },
  },
  lastStand: {
    face: 'archer',
    command: { side: 'light', opponent: 'clever' },
    setup: {
      light: 'elves',
      dark: 'undead',
      edits: { 'undead.archer.count': 4, 'undead.archer.hp': 35, 'undead.archer.bow': 12 },
    },
  },
};

/** The most survivors that each battle has been won with. */
export type BestScores = Partial<Record<RungId, number>>;
