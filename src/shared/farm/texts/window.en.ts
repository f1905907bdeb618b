import { en } from '../../texts/grammar';
import type { Season } from '../calendar';
import type { GoodId, ThingId } from '../catalog';
import type { Order } from '../play';
import { landEn } from './land.en';
import { names } from './names.en';
import { playEn } from './play.en';

const { coins, days, lot } = playEn;
const land = (units: number) => `${en.number(units)} land`;

export const windowEn = {
  ...landEn,
  status: {
    land,
    free: (units: number) => `${en.number(units)} free`,
    upkeep: (amount: number) => `upkeep ${coins(amount)}`,
    toNextLevel: (sales: number) => `sell ${coins(sales)} more`,
    shortHint:
      'The money will not cover today’s upkeep, so stock will be sold, even if it is set aside.',
    until: (next: Season | 'yearEnd', count: number) =>
      `${next === 'yearEnd' ? 'year ends' : next} ${count === 1 ? 'tomorrow' : `in ${days(count)}`}`,
    today: 'today',
    when: (ahead: number) => ['Today', 'Tomorrow'][ahead] ?? `In ${days(ahead)}`,
    plotsHint: 'Your plots, and the most that your level allows.',
    topLevel: 'the top level',
    levelHint: 'Sales raise your level, which unlocks animals, crops and land.',
    worthHint:
      'Money, stock, what animals would return, and land and buildings at cost. Par is what the planner had on the same day.',
  },
  chooseAnother: 'Choose the rules…',
  startAgain: 'Start a new farm',
  playOn: 'Play on',
  yearButton: 'Year’s report',
  thinking: 'The planner is thinking…',
  reportLabel: 'The day’s report',
  noReport: 'When the day ends, its produce and costs appear here.',
  nextGoals: 'Next milestones',
  reward: 'Reward',
  tabsLabel: 'Running the farm',
  tabs: { today: 'Today', barn: 'Barn', market: 'Market', goals: 'Goals', advice: 'Advice' },
  bar: {
    skip: 'Skip',
    skipHint: 'Passes several days, and stops when something needs you.',
    upTo: (count: number) => `Up to ${days(count)}`,
    surplusHint: 'Keeps what orders and workshops need. Sell all is at the market.',
    barnFull: 'The barn is full: the overflow will be sold.',
    lapses: 'An order is ready, and lapses tonight.',
    unanswered: (title: string) => `${title}: still waiting for your answer.`,
    withered: (beds: number) => `${en.count(beds, 'bed has', 'beds have')} withered.`,
  },
  orders: {
    none: 'No orders now. Buyers call every few days, and pay well.',
    number: (number: number) => `No. ${number}`,
    crowded: (needed: number, capacity: number) =>
      `These orders need room for ${en.number(needed)}, and the barn holds ${en.number(capacity)}.`,
    onCourse: 'on course',
    short: (count: number) => `${en.number(count)} short`,
    make: (id: ThingId) => `Find in the shop: ${names[id]}`,
    handOver: 'Deliver',
    deliver: ({ good, quantity, reward }: Order) =>
      `Deliver: ${lot(good, quantity)}, +${coins(reward)}`,
    hint: (reward: number, market: number) =>
      `Deliver for ${coins(reward)}. The market would give ${coins(market)}.`,
  },
  shop: {
    quantity: 'Quantity',
    otherQuantity: 'Any other quantity',
    max: 'Max',
    remove: (count: number) => `Remove ${en.number(count)}`,
    peak: {
      spring: 'Dearest in spring, cheapest in autumn',
      summer: 'Dearest in summer, cheapest in winter',
      autumn: 'Dearest in autumn, cheapest in spring',
      winter: 'Dearest in winter, cheapest in summer',
    },
    refund: (amount: number) => (amount > 0 ? `Returns ${coins(amount)}.` : 'Returns nothing.'),
    payback: (count?: number) => (count ? `pays back in ${days(count)}` : 'never pays back'),
    prospectsHint:
      'What this purchase adds on an average day of the next three weeks. The more you make of one thing, the less each unit fetches.',
  },
  barn: {
    holds: (total: number, capacity: number) =>
      `${en.number(total)} of ${en.number(capacity)} stored`,
    enlargeTo: (capacity: number) => `Enlarge the barn to ${en.number(capacity)}`,
    standing: 'Standing order: sell the surplus each evening',
    off: 'Off',
    atShare: (percent: number) =>
      percent === 0 ? 'At any price' : `Down to ${percent}% of the usual price`,
    hold: 'Hold',
    holdHint: 'Keeps it in the barn for a better season, until you let it go.',
    sellAllHint: 'Also sells what orders and workshops are waiting for.',
    empty: 'The barn is empty. Animals and crops fill it every day.',
    each: (price: number) => `${en.fixed(price, 2)} each`,
    shareHint: 'Of the usual price.',
    kept: (count: number) => `${en.number(count)} set aside`,
    asking: (id: GoodId) => `${names[id]}: sell each evening at this price or more`,
  },
  market: {
    now: 'Now',
    chart: 'Show its chart',
    fixed: 'Prices never change in Classic.',
  },
  workshops: {
    intro:
      'Each evening, workshops take what orders do not need from the barn. Each extension adds a batch.',
    build: 'Build',
    pause: 'Pause',
    resume: 'Resume',
    largest: 'It is as large as it can be.',
    extend: 'Extend',
    lacking: (goods: GoodId[]) =>
      `Needs more ${en.list(goods.map((id) => names[id].toLowerCase()))}.`,
  },
  advice: {
    intro: 'What the planner would do today. Follow it from the top.',
    sales: (goods: number, takings: number) => `Sell ${goods} products for ${coins(takings)}`,
    details: 'Show each sale',
    doIt: 'Do it',
    doAll: 'Do it all',
    nothing: 'There is nothing more to do today.',
  },
  newFarm: {
    title: 'New farm',
    rules: 'Rules',
    start: 'Starting farm',
    recommended: 'Recommended',
    begin: 'Start farming',
    means: (money: number, units: number) => `${coins(money)} coins · ${land(units)}`,
    about: {
      homestead:
        'Lay out the land plot by plot. Neighbours, weather, visitors and perks, in a year of half an hour.',
      seasons:
        'A living market, four seasons, workshops and orders. Your first year is graded against the planner’s.',
      classic: 'Fixed prices and a bottomless barn. Buy, plant, sell and grow at your own pace.',
      valley: 'Fair prices for everything. A good first farm.',
      highland: 'More land and less money. Animal produce is dear here, and crops are cheap.',
      town: 'Little land and more money. The town pays dearly for workshop goods.',
    },
  },
  books: {
    title: 'Accounts',
    tabs: { worth: 'Net worth', income: 'Income and upkeep', prices: 'Prices', ledger: 'Ledger' },
    empty: 'The chart begins when the first day ends.',
    pricesNote: 'Prices before your own sales. The seasons are known in advance; the drift is not.',
    seasonal: 'The season’s price',
    more: 'Show earlier entries',
    export: 'Export the ledger…',
  },
};
