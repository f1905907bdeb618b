import { otherNames } from './names.en';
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
  otherNames,
  /** What a word of a name may end in, when it is counted or declined. */
  endings: ['s', 'es', 'y', 'ies'],
  errands: errands as Record<keyof typeof errands, Verb>,
};
