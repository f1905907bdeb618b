import { en } from '../../../texts/grammar';
import type { Season } from '../../year/calendar';
import type { AnimalId, BuildingId, Good, TrapId } from '../../year/goods';
import type { Holder, RuleId } from '../../year/rules';
import type { SiteId } from '../../year/sites';
import type { ScorePart } from '../../year/views';
import { yearPerksEn } from './perks.en';

const days = (count: number): string => en.count(Math.abs(count), 'day', 'days');
const more = (change: number): string => `${Math.abs(change)} ${change > 0 ? 'more' : 'less'}`;
const others = (change: number): string => `${Math.abs(change)} ${change > 0 ? 'more' : 'fewer'}`;

const amounts: Record<Good, (amount: number) => string> = {
  gold: (amount) => `${en.number(amount)} gold`,
  food: (amount) => `${en.number(amount)} food`,
  salves: (amount) => en.count(amount, 'salve', 'salves'),
};

/** Each words a change of that rule. */
const rules: Record<RuleId, (change: number) => string> = {
  startingGold: (change) => `You start with ${more(change)} gold.`,
  maxHope: (change) => `You have ${more(change)} Hope.`,
  threat: (change) => `Every raid has ${more(change)} threat.`,
  squad: (change) => `${others(change)} can fight.`,
  traps: (change) => `${others(change)} lane can be trapped.`,
  loot: (change) => `A raid pays ${more(change)} gold.`,
  relicChoices: (change) => `A raid leaves ${others(change)} relic to choose from.`,
  woundDays: (change) => `Wounds heal ${days(change)} ${change < 0 ? 'sooner' : 'later'}.`,
  woundHp: (change) => `A wound takes ${more(change)} HP.`,
  winterRation: (change) => `In winter everyone eats ${more(change)} a day.`,
  lastGrowingDay: (change) => `The frost comes ${days(change)} ${change < 0 ? 'sooner' : 'later'}.`,
  pen: (change) => `The pen holds ${others(change)} animals.`,
  victoryHope: (change) => `Every raid that you win restores ${more(change)} Hope.`,
  bounty: (change) => `Every raider slain pays ${change} gold.`,
  freeMouths: (change) => `${change} of your people eat for nothing.`,
  schooling: (change) => `Heroes reach each level ${en.count(change, 'raid', 'raids')} sooner.`,
  freeSeed: () => 'Sowing costs nothing.',
  freeTraps: () => 'Traps cost nothing.',
  fireproofCrops: () => 'A field that burns keeps its crop.',
  forgivesGetaways: () => 'Raiders who get away cost no Hope.',
};

export const namesEn = {
  seasons: {
    spring: 'Spring',
    summer: 'Summer',
    autumn: 'Autumn',
    winter: 'Winter',
  } satisfies Record<Season, string>,
  sites: {
    valley: 'Green Valley',
    marsh: 'Barrow Marsh',
    pass: 'Wolf Pass',
  } satisfies Record<SiteId, string>,
  siteStories: {
    valley: 'Good soil, with enemies on every side.',
    marsh: 'Warm, damp, and too near the barrows: it is mostly the dead who come.',
    pass: 'High pastures on the orcs’ own road.',
  } satisfies Record<SiteId, string>,
  goods: { gold: 'Gold', food: 'Food', salves: 'Salves' } satisfies Record<Good, string>,
  hope: 'Hope',
  amounts,
  animals: { hens: 'Hens', sheep: 'Sheep', cow: 'Cow' } satisfies Record<AnimalId, string>,
  buildings: {
    barracks: 'Barracks',
    watchtower: 'Watchtower',
    infirmary: 'Infirmary',
    granary: 'Granary',
    chapel: 'Chapel',
  } satisfies Record<BuildingId, string>,
  /** With the gear and the traps. */
  relics: {
    ...yearPerksEn,
    scarecrow: 'Wet scarecrow',
    sunStone: 'Sunstone',
    bountyRoll: 'Bounty roll',
    seedChest: 'Seed chest',
    fiddle: 'Fiddle',
    cauldron: 'Bottomless pot',
    willowBark: 'Willow bark',
    primer: 'Fencing primer',
    trappersKit: 'Trapper’s bag',
  },
  traps: {
    stakes: (hp: number) =>
      `Each raider who comes by this lane loses ${hp} HP, but never the last.`,
    nets: () => 'Each raider who comes by this lane deals half with its first blow.',
  } satisfies Record<TrapId, (figure: number) => string>,
  holders: {
    squad: 'every defender',
    militia: 'a volunteer',
    wounded: 'a wounded hero',
    raiders: 'every raider',
  } satisfies Record<Holder, string>,
  rules,
  firstStep: 'The year as it comes.',
  score: {
    days: 'Days held',
    stars: 'Stars',
    hope: 'Hope left',
    heroes: 'Heroes’ levels',
    gold: 'Gold left',
    victory: 'Victory',
    difficulty: 'Difficulty',
  } satisfies Record<ScorePart, string>,
};
