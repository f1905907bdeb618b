import { en } from '../../texts/grammar';
import type { FarmDate } from '../calendar';
import type { WorkshopView } from '../views';
import { helpEn } from './help.en';
import { homesteadEn } from './homestead.en';
import { milestoneNames, names } from './names.en';
import { playEn } from './play.en';
import { refusalsEn } from './refusals.en';
import { terminalEn } from './terminal.en';
import { windowEn } from './window.en';

const seasons = { spring: 'Spring', summer: 'Summer', autumn: 'Autumn', winter: 'Winter' };

export const farmEn = {
  ...playEn,
  ...windowEn,
  refusals: refusalsEn,
  help: helpEn,
  terminal: terminalEn,
  homestead: homesteadEn,
  names,
  milestoneNames,
  seasons,
  rules: { classic: 'Classic', seasons: 'Seasons', homestead: 'Homestead' },
  starts: { valley: 'River valley', highland: 'Highland pasture', town: 'Edge of town' },
  day: (day: number) => `Day ${day}`,
  date: ({ year, season, dayOfSeason }: FarmDate) =>
    `${seasons[season]} ${dayOfSeason}, year ${year}`,
  summary: (day: number, money: number) => `Day ${day} — ${playEn.coins(money)} coins`,
  outOf: (part: number, whole: number) => `${playEn.wholeCoins(part)} of ${en.number(whole)}`,
  levelN: (level: number) => `Level ${level}`,
  daysLeft: (left: number) => (left === 0 ? 'last day' : `${playEn.days(left)} left`),
  terms: {
    money: 'Money',
    land: 'Land',
    freeLand: 'Free land',
    level: 'Level',
    sales: 'Sales',
    netWorth: 'Net worth',
    profit: 'Profit',
    upkeep: 'Upkeep',
    income: 'Income',
    animals: 'Animals',
    crops: 'Crops',
    improvements: 'Land improvements',
    workshops: 'Workshops',
    orders: 'Orders',
    barn: 'Barn',
    price: 'Price',
    cost: 'Cost',
    perDay: 'Profit a day',
    perLand: 'Per land',
    payback: 'Pays back',
    never: 'never',
  },
  workshopState({ batches, daysLeft, paused, missing }: WorkshopView): string {
    if (batches > 0) {
      const work = `${en.count(batches, 'batch', 'batches')} ready in ${playEn.days(daysLeft)}`;
      return paused ? `paused after this load: ${work}` : work;
    }
    if (paused) return 'paused';
    const inputs = en.list(missing.map((id) => names[id].toLowerCase()));
    return missing.length > 0 ? `waiting for ${inputs}` : 'has its inputs, and starts this evening';
  },
  year: {
    title: 'The first year',
    score: 'Your profit',
    parScore: 'Par profit',
    par: 'Par',
    grade: 'Grade',
    share: (share: number) => `${en.percent(share)} of par`,
    verdicts: {
      S: 'You have kept up with the planner, or beaten it.',
      A: 'A model farm: the planner is within reach.',
      B: 'A thriving farm. Plant ahead of the seasons, and extend the workshops.',
      C: 'A steady farm. Keep the land full, and grow many things.',
      D: 'A modest year. Put the takings back into land and stock sooner.',
    },
    best: 'Best years',
  },
  ledger: {
    title: 'Ledger',
    exportTitle: 'Export the ledger',
    earlier: 'Earlier',
    columns: {
      day: 'Day',
      kind: 'Entry',
      item: 'Item',
      count: 'Quantity',
      amount: 'Amount',
      balance: 'Balance',
    },
    kinds: {
      opening: 'Opening balance',
      sale: 'Sale',
      standing: 'Standing order',
      forced: 'Forced sale',
      overflow: 'Barn overflow',
      order: 'Order',
      refund: 'Removal',
      food: 'Food',
      water: 'Water',
      purchase: 'Purchase',
      land: 'Land',
      workshop: 'Workshop',
      barn: 'Barn',
      building: 'Building',
      moving: 'Moving',
      happening: 'Happening',
      prize: 'Milestone',
    },
  },
};
