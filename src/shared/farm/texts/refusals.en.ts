import { en } from '../../texts/grammar';
import type { Wording } from '../../texts/wording';
import { PLOT_NAMES, plotName } from '../grid';
import type { FarmRefusals } from '../refusals';
import { coinsIn } from './coins';
import { names } from './names.en';

const coins = coinsIn(en);
const suggest = (meant?: string) => (meant ? ` Did you mean “${meant}”?` : '');

const KINDS = {
  animal: 'animal',
  crop: 'crop',
  producer: 'animal or crop',
  good: 'product',
  improvement: 'land improvement',
  workshop: 'workshop',
  building: 'building',
  thing: 'animal, crop or building',
};

export const refusalsEn: Wording<FarmRefusals> = {
  'farm.unknownItem': ({ text, kind, meant }) =>
    `There is no ${KINDS[kind]} called “${text}”.${suggest(meant)}`,
  'farm.locked': ({ id, level }) => `${names[id]} unlocks at level ${level}.`,
  'farm.short': ({ money, land, animals, crops }) => {
    const needs = [
      money && `${coins(money)} more ${en.plural(money, 'coin', 'coins')}`,
      land && `${en.count(land, 'more unit', 'more units')} of free land`,
      animals && `room for ${en.count(animals, 'more animal', 'more animals')} under the limit`,
      crops && `room for ${en.count(crops, 'more crop', 'more crops')} under the limit`,
    ];
    return `You need ${en.list(needs.filter((need) => typeof need === 'string'))}.`;
  },
  'farm.tooFew': ({ id, have, wanted }) =>
    have === 0 && wanted === 1
      ? `${names[id]}: you have none.`
      : `${names[id]}: you have ${en.number(have)}, which is ${en.number(wanted - have)} too few.`,
  'farm.nothingToSell': () => 'There is nothing to sell: the barn is empty.',
  'farm.noSurplus': () => 'There is nothing in the barn that orders and workshops do not need.',
  'farm.alreadyBought': ({ id }) => `${names[id]} is already yours.`,
  'farm.largest': ({ id }) => `${id === 'barn' ? 'The barn' : names[id]} is as large as it can be.`,
  'farm.notBuilt': ({ id }) => `${names[id]} is not built yet.`,
  'farm.noSuchOrder': ({ order }) => `Order ${order} is not open.`,
  'farm.badPrice': ({ text, max }) => `“${text}” is not a price from 0 to ${en.number(max)}.`,
  'farm.seasonsOnly': () => 'This needs the Seasons rules, and the farm is Classic.',
  'farm.homesteadOnly': () => 'This needs the Homestead rules.',
  'farm.badPlot': ({ text }) =>
    `“${text}” is not a plot. Plots run from A1 to ${PLOT_NAMES.at(-1)}.`,
  'farm.plotTaken': ({ plot, id }) => `${plotName(plot)} is taken: ${names[id]}.`,
  'farm.plotEmpty': ({ plot }) => `There is nothing on ${plotName(plot)}.`,
  'farm.plotOwned': ({ plot }) => `${plotName(plot)} is already yours.`,
  'farm.plotWild': ({ plot }) => `${plotName(plot)} is still wild: buy more land first.`,
  'farm.plotFar': ({ plot }) => `${plotName(plot)} does not touch your land.`,
  'farm.plotLimit': ({ limit }) =>
    `At this level a farm may own ${limit} plots. Sales raise the level.`,
  'farm.noFreePlots': ({ lacking }) =>
    `You need ${en.count(lacking, 'more free plot', 'more free plots')}.`,
  'farm.outOfSeason': ({ id }) =>
    `${names[id]} is out of season, and can be sown only beside a greenhouse.`,
  'farm.rooted': ({ id }) => `${names[id]} cannot be moved. Only animals can.`,
  'farm.noHappening': () => 'Nothing is waiting for an answer.',
  'farm.noPerkOffer': () => 'No perk is on offer. Each new level brings one.',
  'farm.nothingLacking': () => 'No open order lacks anything.',
  'farm.notOnPlots': ({ key }) =>
    `The field “${key}” does not agree with what stands on the plots.`,
  'farm.cannotPayDay': ({ day, today, short }) =>
    today
      ? `Even selling everything would not pay for today’s food and water. Cut the upkeep by ${coins(short)}: remove some animals or crops.`
      : `No day has passed, because on day ${en.number(day)} the upkeep would be ${coins(short)} more than the farm could pay. Pass fewer days, or remove some animals or crops.`,
  'farm.failed': () =>
    'The farm has failed: nothing is left on it, and there is no money to begin again. Start a new farm.',
  'farm.calendarEnds': ({ day }) => `The calendar ends on day ${en.number(day)}.`,
  'farm.nothingToUndo': () => 'There is nothing to undo today.',
  'farm.unknownCommand': ({ text, meant }) =>
    `There is no command “${text}”.${suggest(meant)} Type help to see them all.`,
  'farm.noAnswer': () => 'The answer was blank, so nothing was done.',
  'farm.usage': ({ usage }) => `Type it like this: ${usage}`,
  'farm.landOverdrawn': ({ used, owned }) =>
    `The fields “animals” and “crops” take ${en.number(used)} units of land, but the farm has ${en.number(owned)}.`,
};
