// Homestead's rules in words, for the window and the terminal alike.
import { en } from '../../texts/grammar';
import { plotName } from '../grid';
import type { ChoiceId, HappeningId } from '../homestead/happenings';
import { NEIGHBOUR_RULES, type NeighbourRuleId } from '../homestead/neighbours';
import type { Boost, Knack, PerkId } from '../homestead/perks';
import type { Soil } from '../homestead/tables';
import { TENDER_DAYS, WEATHER, type Weather } from '../homestead/weather';
import type { ChoiceView, Factor, Stage } from '../landViews';
import { days, lot, names } from './names.en';

const percent = (amount: number) => `${en.signed(amount)}%`;
const strength = (rule: NeighbourRuleId) => percent(NEIGHBOUR_RULES[rule].percent);

const soils: Record<Soil, string> = {
  loam: 'Loam',
  clay: 'Clay',
  sand: 'Sand',
  meadow: 'Meadow',
  stony: 'Stony ground',
};
const weathers: Record<Weather, string> = {
  sun: 'Sun',
  cloud: 'Cloud',
  rain: 'Rain',
  heat: 'Heat',
  frost: 'Frost',
  snow: 'Snow',
};

const perks: Record<PerkId, string> = {
  herdsman: 'Herdsman',
  gardener: 'Green fingers',
  artisan: 'Artisan',
  surveyor: 'An eye for soil',
  beekeeper: 'Beekeeper',
  composter: 'Compost heap',
  carter: 'Carter',
  goodName: 'A good name',
  haymaker: 'Haymaker',
  seedSaver: 'Seed saver',
  earlyBird: 'Early bird',
  lateSeason: 'Indian summer',
};

const choices: Record<ChoiceId, string> = {
  stall: 'Rent a stall',
  show: 'Show the animals',
  watchman: 'Hire a watchman',
  letItProwl: 'Let it prowl',
  fertiliser: 'Buy fertiliser',
  wares: 'Buy what an order lacks',
  bonfires: 'Light bonfires',
  endure: 'Wait it out',
  weeding: 'Set them weeding',
  shifts: 'Put them in the workshops',
  gift: 'Send a gift',
  garlands: 'Sell greenery for garlands',
  decline: 'Decline',
};

const KNACKS: Record<Knack, (amount: number) => string> = {
  animal: (amount) => `Animals yield ${amount === -100 ? 'nothing' : percent(amount)}`,
  crop: (amount) => `Crops yield ${percent(amount)}`,
  workshop: (amount) => `Workshops yield ${percent(amount)}`,
  soil: (amount) => `A loved soil gives another ${percent(amount)}`,
  pollen: (amount) => `Each hive gives flowering crops another ${percent(amount)}`,
  manure: (amount) => `Each pen gives the beds beside it another ${percent(amount)}`,
  prices: (amount) => `Market prices ${percent(amount)}`,
  depth: (amount) => `The market takes ${amount}% more before its prices fall`,
  orders: (amount) => `Orders pay ${percent(amount)}`,
  food: (amount) => `Food costs ${percent(amount)}`,
  seeds: (amount) => `Sowing costs ${percent(amount)}`,
  ripening: (amount) => `New crops ripen ${days(-amount)} sooner`,
  lingering: (amount) => `Crops stand ${days(amount)} past their season`,
};

const boost = ({ knack, amount, days: count }: Boost & { days?: number }) =>
  KNACKS[knack](amount) + (count ? ` for ${days(count)}` : '');

function causeOf(factor: Factor): string {
  switch (factor.cause) {
    case 'soil':
      return soils[factor.soil];
    case 'neighbour':
      return `${names[factor.id]} on ${plotName(factor.plot)}`;
    case 'perk':
      return perks[factor.perk];
    case 'choice':
      return choices[factor.choice];
    case 'weather':
      return weathers[factor.weather];
  }
}

export const homesteadEn = {
  percent,
  soils,
  weathers,
  perks,
  choices,
  /** A perk's or a choice's effect. */
  boost,
  factor: (factor: Factor) =>
    `${causeOf(factor)}: ${factor.percent === 0 ? 'in season all year' : percent(factor.percent)}`,
  /** All that a choice does, but for its coins. */
  effects: (choice: ChoiceView): string[] =>
    [
      choice.boost && boost(choice.boost),
      choice.growth && `Every crop ripens by ${days(choice.growth)}`,
      choice.goods && `Into the barn: ${lot(choice.goods.good, choice.goods.count)}`,
    ].filter((effect) => typeof effect === 'string'),
  stages: {
    sown: 'just sown',
    sprout: 'sprouting',
    growing: 'growing',
    ripe: 'ripe',
    withered: 'withered',
  } satisfies Record<Stage, string>,
  weatherEffects: {
    sun: `Hives yield ${percent(WEATHER.sun.hive)}.`,
    cloud: 'Water costs half.',
    rain: `Crops ripen twice as fast and water is free. Hives yield ${percent(WEATHER.rain.hive)}.`,
    heat: `Water costs double, and beds with no well beside them yield ${percent(WEATHER.heat.crop)}.`,
    frost: `Kills what was sown in the last ${days(TENDER_DAYS)}, but for carrots, wheat and cabbage. Beds yield ${percent(WEATHER.frost.crop)}, hives ${percent(WEATHER.frost.hive)}.`,
    snow: `Pens with no silo beside them yield ${percent(WEATHER.snow.pen)}, and beds ${percent(WEATHER.snow.crop)}.`,
  } satisfies Record<Weather, string>,
  neighbours: {
    pollen: `A hive gives flowering crops beside it ${strength('pollen')}.`,
    nectar: `A flowering crop gives hives beside it ${strength('nectar')}.`,
    manure: `A pen gives the beds beside it ${strength('manure')}.`,
    shade: `An apple tree shades the beds beside it: ${strength('shade')}.`,
    water: `A well gives the beds beside it ${strength('water')} and free water, even in the heat.`,
    fodder: `A silo gives the pens beside it ${strength('fodder')} and food at half price, even in the snow.`,
    glass: 'Beside a greenhouse any crop grows all year, safe from frost and snow.',
    supply: `A workshop gains ${strength('supply')} from each supplier beside it.`,
  } satisfies Record<NeighbourRuleId, string>,
  happenings: {
    fair: { title: 'The fair', story: 'The fair has come to the village.' },
    fox: {
      title: 'A fox',
      story: 'A fox is circling the pens, and the animals are off their food.',
    },
    pedlar: { title: 'A pedlar', story: 'A pedlar has stopped at the gate.' },
    frost: { title: 'Cold nights', story: 'A cold mist is settling on the beds.' },
    hands: { title: 'Hired hands', story: 'Some farmhands are looking for work.' },
    feast: { title: 'A wedding', story: 'The whole village is getting ready for a wedding.' },
  } satisfies Record<HappeningId, { title: string; story: string }>,
};
