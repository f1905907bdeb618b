import { en } from '../../texts/grammar';
import { plotList, plotName } from '../grid';
import { coinsIn } from './coins';
import { homesteadEn } from './homestead.en';
import { days, lot, names } from './names.en';
import type { CommandWording } from './wording';

const coins = coinsIn(en);
const passing = (move: { days: number }) =>
  move.days === 1 ? 'Next day' : `Skip ${days(move.days)}`;

export const commandsEn: CommandWording = {
  buy: { title: 'Buy animals', say: ({ id, count }) => `Buy: ${lot(id, count)}` },
  plant: { title: 'Plant crops', say: ({ id, count }) => `Plant: ${lot(id, count)}` },
  remove: { title: 'Remove animals or crops', say: ({ id, count }) => `Remove: ${lot(id, count)}` },
  sell: {
    title: 'Sell products',
    say: ({ id, count }) => (id ? `Sell: ${count ? lot(id, count) : names[id]}` : 'Sell all'),
  },
  improve: { title: 'Buy a land improvement', say: ({ id }) => `Buy land: ${names[id]}` },
  next: { title: 'Next day', say: passing },
  skip: { title: 'Skip days until you are needed', say: passing },
  autosell: {
    title: 'Standing order for one product',
    say: ({ id, price }) =>
      price === undefined
        ? `${names[id]}: no standing order`
        : `${names[id]}: sell each evening at ${coins(price)} or more`,
  },
  autosellAll: {
    title: 'Standing order for all products',
    say: ({ percent }) =>
      percent === undefined
        ? 'No standing order for all goods'
        : `Sell each evening at ${percent}% of the usual price or more`,
  },
  undo: { title: 'Undo', say: () => 'Undo' },
  surplus: { title: 'Sell the surplus', say: () => 'Sell the surplus' },
  deliver: {
    title: 'Deliver an order',
    say: (command, { order }) =>
      order ? `Deliver: ${lot(order.good, order.quantity)}` : `Deliver order ${command.order}`,
  },
  build: {
    title: 'Build or extend a workshop',
    say: ({ id }, { extension }) => `${extension ? 'Extend' : 'Build'}: ${names[id]}`,
  },
  pause: { title: 'Pause a workshop', say: ({ id }) => `Pause: ${names[id]}` },
  resume: { title: 'Resume a workshop', say: ({ id }) => `Resume: ${names[id]}` },
  enlarge: { title: 'Enlarge the barn', say: () => 'Enlarge the barn' },
  place: {
    title: 'Put something on plots',
    say: ({ id, plots }) => `${names[id]} on ${plotList(plots)}`,
  },
  clear: { title: 'Buy wild plots', say: ({ plots }) => `Buy land: ${plotList(plots)}` },
  vacate: { title: 'Empty plots', say: ({ plots }) => `Empty: ${plotList(plots)}` },
  move: {
    title: 'Move a pen',
    say: ({ from, to }) => `Move from ${plotName(from)} to ${plotName(to)}`,
  },
  choose: {
    title: 'Answer what has happened',
    say: ({ option }, { choice }) => (choice ? homesteadEn.choices[choice] : `Choice ${option}`),
  },
  perk: {
    title: 'Take a perk',
    say: ({ option }, { perk }) => `Perk: ${perk ? homesteadEn.perks[perk] : option}`,
  },
};
