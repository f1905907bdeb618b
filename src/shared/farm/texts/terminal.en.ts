import { en } from '../../texts/grammar';
import { days, otherNames } from './names.en';
import type { Verb } from './wording';

const errands = {
  status: { title: 'Status' },
  shop: { title: 'Shop' },
  goals: { title: 'Milestones' },
  advise: { title: 'Advice' },
  ledger: { title: 'Export the ledger as CSV' },
  save: { title: 'Save' },
  load: { title: 'Load' },
  help: { title: 'Help' },
  quit: { title: 'Quit' },
  par: { title: 'Par and the year’s report' },
  map: { title: 'Map' },
  look: { title: 'What is on a plot, or could be' },
  where: { title: 'Where a thing would do best' },
};

const land = {
  /** At most six letters, to fit the map. */
  soils: { loam: 'loam', clay: 'clay', sand: 'sand', meadow: 'meadow', stony: 'stony' },
  legend: '[free] (wild) ~days to ripen, ! frost will kill it.',
  forSale: (price: string, left: number) => `A wild plot: ${price} (${left} more).`,
  perks: 'Perks',
  buildings: 'Buildings',
  until: (day: number) => `until day ${day}`,
  each: (price: string) => `at ${price}`,
  upkeep: (cost: string) => `upkeep ${cost}`,
  ripens: (wait: number, harvests: number) => `in ${days(wait)}, for ${days(harvests)}`,
  ripeIn: (wait: number) => `ripe in ${days(wait)}`,
  tonight: (count: number) => `${count} tonight`,
  notNow: 'no harvest if sown now',
  freezes: (day: number) => `frost kills it on day ${day}`,
  seeBelow: 'works on its neighbours',
  wanted: '* An order asks for it. ↗ ↘ Its price next season.',
  catches: (order: number) => `catches order ${order}`,
  progress: (have: number, expected: number, wanted: number) =>
    have >= wanted
      ? 'ready'
      : `have ${en.number(have)}, ${expected >= wanted ? 'on course' : `will be ${en.number(wanted - expected)} short`}`,
  daily: 'A day',
  gain: 'In 3 weeks',
  yields: 'Yields',
  helpNote:
    'PLOTS are such as C1, or C1 D2, or the rectangle C1-E2. The surplus is sold each evening: see autosell.',
};

export const terminalEn = {
  description: 'run a farm, new or saved: a numbered menu, or typed commands from a pipe',
  file: 'a saved farm',
  show: 'describe a saved farm',
  catalog: 'list the animals, crops, land improvements and workshops',
  rulesFlag: 'the rules of a new farm, Classic unless told',
  startFlag: 'the starting farm, in Seasons',
  strictFlag: 'stop at the first refused command, with exit code 1',
  howToForce: 'The flag goes where the game is started: triptych farm --force.',
  newFarmOnly: '--rules, --start and --seed make a new farm, so they do not go with a saved one.',
  startNeedsSeasons: '--start needs --rules seasons.',
  menu: 'Type a number or a command:',
  choose: 'Which one? ',
  ask: {
    count: 'How many? ',
    days: 'How many days? ',
    price: 'The lowest price (off to cancel): ',
    percent: 'The lowest price, as a percentage of the usual (off to cancel): ',
    option: 'Which number? ',
    plot: 'Which plot? ',
    plots: 'Which plots? ',
    file: 'File: ',
  },
  everything: 'Everything',
  loaded: (path: string) => `Loaded ${path}`,
  id: 'ID',
  product: 'Product',
  quantity: 'Yield',
  recipe: 'Recipe',
  days: 'Days',
  helpNote: 'ID is an id or a name in either language. N may be “max”, and may come first.',
  parToday: (worth: string, par: string) => `Net worth ${worth}; by now the planner had ${par}.`,
  parYear: (par: string) => `The planner’s profit for the year is ${par}.`,
  land,
  otherNames,
  /** What a word of a name may end in, when it is counted or declined. */
  endings: ['s', 'es', 'y', 'ies'],
  errands: errands as Record<keyof typeof errands, Verb>,
};
