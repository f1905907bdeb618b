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
  /** The enemy who stands at the front of the battle's picture. */
  face: Role;
  /** The survivors that earn the second star and the third. Any win earns the first. */
  stars: [number, number];
}

/** The set battles, easiest first. docs/figures.md has what bots make of them. */
export const LADDER: Record<RungId, Rung> = {
  patrol: {
    face: 'archer',
    stars: [7, 8],
    command: { side: 'light', opponent: 'random' },
    setup: { light: 'humans', dark: 'orcs', edits: { 'orcs.archer.count': 4 } },
  },
  graveyard: {
    face: 'warrior',
    stars: [5, 7],
    command: { side: 'light', opponent: 'random' },
    setup: {
      light: 'elves',
      dark: 'undead',
      edits: { 'undead.archer.count': 4, 'undead.warrior.count': 6 },
    },
  },
  ford: {
    face: 'warrior',
    stars: [5, 7],
    command: { side: 'light', opponent: 'random' },
    setup: { light: 'humans', dark: 'orcs', edits: { 'orcs.warrior.count': 6 } },
  },
  raid: {
    face: 'archer',
    stars: [5, 7],
    command: { side: 'dark', opponent: 'random' },
    setup: { light: 'elves', dark: 'orcs', edits: { 'elves.archer.count': 8 } },
  },
  plague: {
    face: 'mage',
    stars: [4, 6],
    command: { side: 'light', opponent: 'random' },
    setup: {
      light: 'humans',
      dark: 'undead',
      edits: { 'undead.mage.count': 3, 'undead.warrior.count': 6 },
    },
  },
  warband: {
    face: 'mage',
    stars: [2, 4],
    command: { side: 'light', opponent: 'clever' },
    setup: {
      light: 'elves',
      dark: 'orcs',
      edits: { 'orcs.mage.count': 2, 'orcs.warrior.hp': 120 },
    },
  },
  siege: {
    face: 'warrior',
    stars: [2, 4],
    command: { side: 'dark', opponent: 'clever' },
    setup: { light: 'humans', dark: 'undead', edits: {} },
  },
  lastStand: {
    face: 'archer',
    stars: [2, 4],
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

export const MAX_STARS = 3;

export function starsOf(rung: RungId, survivors = 0): number {
  return [1, ...LADDER[rung].stars].filter((needed) => survivors >= needed).length;
}
