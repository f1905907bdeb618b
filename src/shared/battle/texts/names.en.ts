import { capitalize } from '../../texts/grammar';
import type { Figure } from '../figures';
import type { UnitInfo } from '../log';
import type { Ability, Matchup, Race, Role } from '../races';

const races: Record<Race, string> = {
  elves: 'Elves',
  humans: 'Humans',
  orcs: 'Orcs',
  undead: 'Undead',
};

/** As on a card, where the race is plain to see. */
const roles: Record<Race, Record<Role, string>> = {
  elves: { mage: 'Mage', archer: 'Archer', warrior: 'Warrior' },
  humans: { mage: 'Mage', archer: 'Crossbowman', warrior: 'Warrior' },
  orcs: { mage: 'Shaman', archer: 'Archer', warrior: 'Goblin' },
  undead: { mage: 'Necromancer', archer: 'Hunter', warrior: 'Zombie' },
};

/** As in a sentence, where two races' archers must be told apart. */
const UNITS: Record<Race, Record<Role, string>> = {
  elves: { mage: 'elf mage', archer: 'elf archer', warrior: 'elf warrior' },
  humans: { mage: 'human mage', archer: 'crossbowman', warrior: 'human warrior' },
  orcs: { mage: 'shaman', archer: 'orc archer', warrior: 'goblin' },
  undead: { mage: 'necromancer', archer: 'hunter', warrior: 'zombie' },
};

const abilities: Record<Ability, string> = {
  buff: 'Buff',
  curse: 'Curse',
  disease: 'Disease',
  attack: 'Attack',
  blade: 'Blade',
  bow: 'Bow',
  club: 'Club',
  crossbow: 'Crossbow',
  magic: 'Magic',
  melee: 'Melee',
  spear: 'Spear',
  sword: 'Sword',
};

const stats = {
  ...abilities,
  count: 'Number',
  hp: 'HP',
  privilege: 'Privilege multiplier',
  disease: 'Disease multiplier',
};

export const namesEn = {
  races,
  roles,
  abilities,
  stats,
  sides: { light: 'Light', dark: 'Dark' },
  matchup: ({ light, dark }: Matchup) => `${races[light]} v ${races[dark]}`,
  unitName: ({ race, role, number }: UnitInfo) => [UNITS[race][role], number].join(' ').trim(),
  figure: (figure: Figure) => {
    if (!figure.race) return stats[figure.stat];
    const stat = figure.stat === 'hp' ? stats.hp : stats[figure.stat].toLowerCase();
    return `${capitalize(UNITS[figure.race][figure.role])}, ${stat}`;
  },
};
