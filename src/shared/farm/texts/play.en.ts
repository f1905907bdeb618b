// Moves, events and advice in words, for the window and the terminal alike.
import { en } from '../../texts/grammar';
import type { ItemId } from '../catalog';
import { MILESTONES, type Measure, type MilestoneId } from '../milestones';
import type { Advice, Command, EveningSale, FarmEvent, Outcome } from '../play';
import { coinsIn } from './coins';
import { milestoneNames, names } from './names.en';

const coins = coinsIn(en);
const days = (count: number) => en.count(count, 'day', 'days');
const lot = (id: ItemId, count: number) => `${names[id]} × ${en.number(count)}`;

const GOALS: Record<Measure, (goal: number) => string> = {
  animals: (goal) => (goal === 1 ? 'Buy an animal' : `Keep ${goal} animals`),
  crops: (goal) => (goal === 1 ? 'Plant a crop' : `Grow ${goal} crops`),
  kinds: (goal) => `Have ${goal} kinds of animals and crops`,
  land: (goal) => `Own ${goal} units of land`,
  sales: (goal) => `Sell ${coins(goal)} coins’ worth`,
  profit: (goal) => `Make a profit of ${coins(goal)}`,
  level: (goal) => `Reach level ${goal}`,
  days: (goal) => `Farm for ${days(goal)}`,
  orders: (goal) => (goal === 1 ? 'Deliver an order' : `Deliver ${goal} orders`),
  workshops: (goal) => (goal === 1 ? 'Build a workshop' : `Build ${goal} different workshops`),
};
const goal = (id: MilestoneId) => GOALS[MILESTONES[id].measure](MILESTONES[id].goal);

const SEASON_NEWS = {
  spring: 'Spring has come: water is cheap.',
  summer: 'Summer has come: food is cheap and water is dear.',
  autumn: 'Autumn has come: water is cheap.',
  winter: 'Winter has come: food is dear.',
};

function command(move: Command): string {
  switch (move.type) {
    case 'buy':
      return `Buy: ${lot(move.id, move.count)}`;
    case 'plant':
      return `Plant: ${lot(move.id, move.count)}`;
    case 'remove':
      return `Remove: ${lot(move.id, move.count)}`;
    case 'sell':
      if (!move.id) return 'Sell all';
      return `Sell: ${move.count ? lot(move.id, move.count) : names[move.id]}`;
    case 'surplus':
      return 'Sell the surplus';
    case 'improve':
      return `Buy land: ${names[move.id]}`;
    case 'next':
    case 'skip':
      return move.days === 1 ? 'Next day' : `Skip ${days(move.days)}`;
    case 'autosell':
      return move.price === undefined
        ? `${names[move.id]}: no standing order`
        : `${names[move.id]}: sell each evening at ${coins(move.price)} or more`;
    case 'autosellAll':
      return move.percent === undefined
        ? 'No standing order for all goods'
        : `Sell each evening at ${move.percent}% of the usual price or more`;
    case 'build':
      return `Build: ${names[move.id]}`;
    case 'pause':
      return `Pause: ${names[move.id]}`;
    case 'resume':
      return `Resume: ${names[move.id]}`;
    case 'enlarge':
      return 'Enlarge the barn';
    case 'deliver':
      return `Deliver order ${move.order}`;
    case 'undo':
      return 'Undo';
  }
}

function event(news: FarmEvent): string {
  switch (news.type) {
    case 'level':
      return `Level ${news.level}! Unlocked: ${en.list(news.unlocked.map((id) => names[id]))}.`;
    case 'milestone':
      return `Milestone: ${milestoneNames[news.id]}.`;
    case 'season':
      return `${SEASON_NEWS[news.season]} Prices have changed.`;
    case 'orderPosted':
      return `New order: ${lot(news.order.good, news.order.quantity)} for ${coins(news.order.reward)}.`;
    case 'orderReady':
      return `An order is ready to deliver: ${lot(news.order.good, news.order.quantity)}.`;
    case 'orderDue':
      return `Last day to deliver: ${lot(news.order.good, news.order.quantity)}.`;
    case 'shortOfCash':
      return 'Money ran short, so some stock was sold to pay for food and water.';
    case 'barnFull':
      return 'The barn is full, so what did not fit was sold.';
    case 'yearEnded':
      return 'The first year is over.';
    case 'failed':
      return 'The farm has failed: nothing is left on it, and it can afford nothing.';
  }
}

function reason(why: Advice['reason']): string {
  switch (why.type) {
    case 'order':
      return `It pays ${coins(why.reward)}; the market would give ${coins(why.market)}.`;
    case 'sale': {
      const kept = why.kept > 0 ? ` Keep ${en.number(why.kept)} for later.` : '';
      return `Brings ${coins(why.takings)}, at ${coins(why.each)} each.${kept}`;
    }
    case 'profit':
      return `Costs ${coins(why.cost)}, adds ${coins(why.daily)} a day, pays back in ${days(Math.ceil(why.cost / why.daily))}.`;
    case 'land':
      return `Costs ${coins(why.cost)} for ${why.land} units; the first of them can earn ${coins(why.daily)} a day each.`;
    case 'room':
      return `Earns ${coins(why.daily)} a day for each unit of land; ${names[why.better]} would earn ${coins(why.betterDaily)}.`;
    case 'loss':
      return `Loses ${coins(why.daily)} a day, because its market is flooded.`;
    case 'barn':
      return `Costs ${coins(why.cost)}. The farm needs room for ${en.number(why.needed)} and has ${en.number(why.capacity)}.`;
    case 'wait':
      return `Nothing else pays today. The farm will be making about ${coins(Math.round(why.daily))} a day.`;
  }
}

export const playEn = {
  coins,
  days,
  lot,
  goal,
  command,
  event,
  reason,
  done: (outcome: Outcome) =>
    outcome.coins === 0
      ? `${command(outcome.command)}. Done.`
      : `${command(outcome.command)}. ${outcome.coins > 0 ? 'Received' : 'Paid'} ${coins(Math.abs(outcome.coins))}.`,
  report: {
    title: (first: number, last: number) =>
      first === last
        ? `Day ${en.number(first)} is over`
        : `Days ${en.number(first)}–${en.number(last)} are over`,
    produced: 'Produced',
    nothing: 'nothing',
    upkeep: 'Food and water',
    sold: {
      standing: 'Sold by standing order',
      forced: 'Sold to cover the upkeep',
      overflow: 'Sold for lack of room',
    } satisfies Record<EveningSale, string>,
  },
};
