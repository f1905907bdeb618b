import { capitalize } from '../../texts/grammar';
import type { UnitInfo } from '../log';
import type { Race, Role } from '../races';
import type { namesEn } from './names.en';

const races = { elves: 'Эльфы', humans: 'Люди', orcs: 'Орки', undead: 'Нежить' };

/** The genitive: «против орков», «отряд нежити». */
export const OF_RACE = { elves: 'эльфов', humans: 'людей', orcs: 'орков', undead: 'нежити' };

/** The nominative and the accusative. */
const UNITS: Record<Race, Record<Role, [string, string]>> = {
  elves: {
    mage: ['эльф-маг', 'эльфа-мага'],
    archer: ['эльф-лучник', 'эльфа-лучника'],
    warrior: ['эльф-воин', 'эльфа-воина'],
  },
  humans: {
    mage: ['маг', 'мага'],
    archer: ['арбалетчик', 'арбалетчика'],
    warrior: ['воин', 'воина'],
  },
  orcs: {
    mage: ['шаман', 'шамана'],
    archer: ['орк-лучник', 'орка-лучника'],
    warrior: ['гоблин', 'гоблина'],
  },
  undead: {
    mage: ['некромант', 'некроманта'],
    archer: ['охотник', 'охотника'],
    warrior: ['зомби', 'зомби'],
  },
};

export function accusative({ race, role, number }: UnitInfo): string {
  return [UNITS[race][role][1], number].join(' ').trim();
}

const abilities = {
  buff: 'Улучшение',
  curse: 'Проклятие',
  disease: 'Недуг',
  attack: 'Атака',
  blade: 'Клинок',
  bow: 'Лук',
  club: 'Дубина',
  crossbow: 'Арбалет',
  magic: 'Магия',
  melee: 'Ближний бой',
  spear: 'Копьё',
  sword: 'Меч',
};

const stats = {
  ...abilities,
  count: 'Число',
  hp: 'HP',
  privilege: 'Множитель улучшения',
  disease: 'Множитель недуга',
};

export const namesRu: typeof namesEn = {
  races,
  roles: {
    elves: { mage: 'Маг', archer: 'Лучник', warrior: 'Воин' },
    humans: { mage: 'Маг', archer: 'Арбалетчик', warrior: 'Воин' },
    orcs: { mage: 'Шаман', archer: 'Лучник', warrior: 'Гоблин' },
    undead: { mage: 'Некромант', archer: 'Охотник', warrior: 'Зомби' },
  },
  abilities,
  stats,
  sides: { light: 'Свет', dark: 'Тьма' },
  matchup: ({ light, dark }) => `${races[light]} против ${OF_RACE[dark]}`,
  unitName: ({ race, role, number }) => [UNITS[race][role][0], number].join(' ').trim(),
  figure: (figure) => {
    if (!figure.race) return stats[figure.stat];
    const stat = figure.stat === 'hp' ? stats.hp : stats[figure.stat].toLowerCase();
    return `${capitalize(UNITS[figure.race][figure.role][0])}, ${stat}`;
  },
};
