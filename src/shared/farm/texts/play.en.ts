// Moves, events and advice in words, for the window and the terminal alike.
import { en } from '../../texts/grammar';
import type { Command } from '../commands';
import { MILESTONES, type Measure, type MilestoneId, type MilestoneRow } from '../milestones';
import type { Advice, EveningSale, FarmEvent, Outcome } from '../play';
import { coinsIn, rateIn, wholeCoinsIn } from './coins';
import { commandsEn } from './commands.en';
import { homesteadEn } from './homestead.en';
import { days, lot, milestoneNames, names } from './names.en';
import { cropsByKind, moveIn } from './wording';

const coins = coinsIn(en);
const rate = rateIn(en);
const move = moveIn(commandsEn);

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
  plots: (goal) => `Own ${goal} plots`,
  harmony: (goal) => `Get +${goal}% on one plot from its soil and neighbours`,
};
const goal = (id: MilestoneId) => GOALS[MILESTONES[id].measure](MILESTONES[id].goal);

const SEASON_NEWS = {
  spring: 'Spring has come: water is cheap.',
  summer: 'Summer has come: food is cheap and water is dear.',
  autumn: 'Autumn has come: water is cheap.',
  winter: 'Winter has come: food is dear.',
};

const CROP_NEWS = { ripened: 'Ripe', withered: 'Withered', frozen: 'Killed by frost' };

function event(news: FarmEvent): string {
  switch (news.type) {
    case 'level':
      if (news.unlocked.length === 0) return `Level ${news.level}!`;
      return `Level ${news.level}! Unlocked: ${en.list(news.unlocked.map((id) => names[id]))}.`;
    case 'milestone': {
      const { reward }: MilestoneRow = MILESTONES[news.id];
      return `Milestone: ${milestoneNames[news.id]}.${reward ? ` Reward: ${coins(reward)}.` : ''}`;
    }
    case 'ripened':
    case 'withered':
    case 'frozen':
      return `${CROP_NEWS[news.type]}: ${cropsByKind(names, news.crops)}.`;
    case 'happening':
      return homesteadEn.happenings[news.id].story;
    case 'unanswered':
      return `${homesteadEn.happenings[news.id].title}: no answer was given, which means “${homesteadEn.choices[news.choice]}”.`;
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
    case 'profit': {
      const payback = why.paybackDays ? `pays back in ${days(why.paybackDays)}` : 'never pays back';
      const gain = `adds ${rate(why.daily)} a day and ${payback}`;
      return `Costs ${coins(why.cost)}${why.later ? '. After the moves above, it' : ','} ${gain}.`;
    }
    case 'land':
      return `Costs ${coins(why.cost)} for ${why.land} units; the first of them can earn ${rate(why.daily)} a day each.`;
    case 'room':
      return `Earns ${rate(why.daily)} a day for each unit of land; ${names[why.better]} would earn ${rate(why.betterDaily)}.`;
    case 'loss':
      return `Loses ${rate(why.daily)} a day, because its market is flooded.`;
    case 'barn':
      return `Costs ${coins(why.cost)}. The farm needs room for ${en.number(why.needed)} and has ${en.number(why.capacity)}.`;
    case 'plot': {
      const catches =
        why.catches.length > 0 ? ` Catches order ${en.list(why.catches.map(String))}.` : '';
      return `Costs ${coins(why.cost)}; about ${en.signed(why.gain, 0)} in three weeks, or by the year’s end.${catches}`;
    }
    case 'makeWay':
      return `${names[why.better]} would earn more here.`;
    case 'choose':
      return why.gain > 0
        ? `About ${coins(why.gain)} better than doing nothing.`
        : 'No other choice pays.';
    case 'perk':
      return `Worth about ${coins(why.gain)} a day to this farm.`;
    case 'upkeep':
      return `The farm is ${coins(why.short)} short of today’s food and water.`;
    case 'wait':
      return `Nothing else pays today. The farm will be making about ${coins(Math.round(why.daily))} a day.`;
  }
}

export const playEn = {
  coins,
  days,
  lot,
  goal,
  wholeCoins: wholeCoinsIn(en),
  rate,
  commands: commandsEn,
  move,
  command: (command: Command) => move({ command }),
  event,
  reason,
  done: (outcome: Outcome) =>
    outcome.coins === 0
      ? `${move(outcome)}. Done.`
      : `${move(outcome)}. ${outcome.coins > 0 ? 'Received' : 'Paid'} ${coins(Math.abs(outcome.coins))}.`,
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
