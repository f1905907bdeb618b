import type { Setup } from './figures';
import type { Command } from './log';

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

/** The set battles, easiest first. docs/battle/figures.md has what bots make of them. */
export const LADDER: Record<RungId, { setup: Setup; command: Command }> = {
  patrol: {
    command: { side: 'light', opponent: 'random' },
    setup: { light: 'humans', dark: 'orcs', edits: { 'orcs.archer.count': 4 } },
  },
  graveyard: {
    command: { side: 'light', opponent: 'random' },
    setup: {
      light: 'elves',
      dark: 'undead',
      edits: { 'undead.archer.count': 4, 'undead.warrior.count': 6 },
    },
  },
  ford: {
    command: { side: 'light', opponent: 'random' },
    setup: { light: 'humans', dark: 'orcs', edits: { 'orcs.warrior.count': 6 } },
  },
  raid: {
    command: { side: 'dark', opponent: 'random' },
    setup: { light: 'elves', dark: 'orcs', edits: { 'elves.archer.count': 8 } },
  },
  plague: {
    command: { side: 'light', opponent: 'random' },
    setup: {
      light: 'humans',
      dark: 'undead',
      edits: { 'undead.mage.count': 3, 'undead.warrior.count': 6 },
    },
  },
  warband: {
    command: { side: 'light', opponent: 'clever' },
    setup: {
      light: 'elves',
      dark: 'orcs',
      edits: { 'orcs.mage.count': 2, 'orcs.warrior.hp': 120 },
    },
  },
  siege: {
    command: { side: 'dark', opponent: 'clever' },
    setup: { light: 'humans', dark: 'undead', edits: {} },
  },
  lastStand: {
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
