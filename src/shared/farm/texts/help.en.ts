import type { GameHelp } from '../../texts/help';

export const helpEn: GameHelp = {
  rules: [
    {
      title: 'Every farm',
      points: [
        'Animals and crops take land. Each day they cost food or water, and add their produce to the barn.',
        'Sales raise your level. Levels unlock animals, crops and land, and let you keep more of them.',
        'Removing an animal returns half its cost; removing a crop returns nothing.',
        'If the money cannot cover a day, just enough stock is sold to pay for it.',
        'Your score is profit: net worth less the starting money. Land and buildings count at what they cost.',
      ],
    },
    {
      title: 'Seasons',
      points: [
        'Each unit that you sell lowers that product’s price. A quarter of the drop comes back each night, so a mixed farm earns more. Markets deepen as your level rises.',
        'A season lasts 28 days. Each product is 30% dearer in its best season and 30% cheaper half a year later. Food is dear in winter, and water in summer.',
        'What does not fit in the barn is sold that evening.',
        'Workshops turn produce into dearer goods by themselves. Orders pay a premium until their deadline.',
        'After 112 days your profit is graded against par: what the planner makes with the same seed, seeing only what you see. You may play on.',
      ],
    },
  ],
  shortcuts: [
    { keys: ['N'], action: 'Next day' },
    { keys: ['Shift+N'], action: 'Skip a week, or until you are needed' },
    { keys: ['S'], action: 'Sell the surplus' },
    { keys: ['Shift+S'], action: 'Sell all' },
    { keys: ['A'], action: 'Ask for advice' },
    { keys: ['C'], action: 'Charts and ledger' },
    { keys: ['1', '2', '3', '4'], action: 'Shop, barn, workshops, goals' },
    { keys: ['Ctrl+Z'], action: 'Undo a move of today' },
  ],
};
