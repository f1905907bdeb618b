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
      title: 'Homestead',
      points: [
        'It has the market, barn, workshops and orders of Seasons, in a year of four 14-day seasons. The surplus is sold each evening.',
        'A plot holds one pen, bed or building. Its soil, and the four plots beside it, change its yield. Each level lets you own more plots.',
        'A crop ripens for some days, yields every day, and withers when its seasons end. Only pens can be moved.',
        'Weather is forecast three days ahead. About once a week something happens, and waits until evening for your answer.',
        'Each level offers one perk of three, and each milestone pays a reward.',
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
    { keys: ['D'], action: 'Deliver the orders that are ready' },
    {
      keys: ['L', 'B', 'E'],
      action: 'Go to the land, the things to buy, a choice that is waiting',
    },
    { keys: ['Shift+←', 'Shift+→'], action: 'Mark several plots; Enter fills them' },
    { keys: ['Esc'], action: 'Put down what is in hand' },
    { keys: ['A'], action: 'Ask for advice' },
    { keys: ['C'], action: 'Charts and ledger' },
    { keys: ['1', '2', '3', '4'], action: 'Today, barn, market, goals' },
    { keys: ['Ctrl+Z'], action: 'Undo a move of today' },
  ],
};
