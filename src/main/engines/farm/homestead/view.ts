import { idsOf, type ThingId } from '#shared/farm/catalog';
import { CHOICES, HAPPENINGS } from '#shared/farm/homestead/happenings';
import { NEIGHBOUR_RULES } from '#shared/farm/homestead/neighbours';
import { PLOTS } from '#shared/farm/grid';
import type {
  CardView,
  Factor,
  HomesteadView,
  PlotView,
  Stage,
  ThingView,
} from '#shared/farm/landViews';
import { at, recordOf, sum } from '#shared/lists';
import { toCoins } from '../money';
import { whyNot } from '../shopView';
import type { Sight } from '../sight';
import { choose, perkOffer, termsOfChoice } from './choosing';
import { countsOf, isForSale, ownedPlots, plotPrice, type Ground, type Plot } from './ground';
import { daysToRipen, freezesOn } from './night';
import { costOf, moveCostOf, newPlot, plotLimit, refundOf, somePlotFor } from './placing';
import { RULES_BETWEEN, THING_IDS, THINGS, type Thing } from './things';
import {
  isInSeason,
  knackFactors,
  siteOf,
  survives,
  unitsAt,
  upkeepToday,
  weatherPercent,
  yieldTonight,
  type Site,
} from './yields';

const RULES_OF = recordOf(THING_IDS, (id) => {
  const rules = idsOf(NEIGHBOUR_RULES);
  return {
    affects: rules.filter((rule) =>
      THING_IDS.some((other) => RULES_BETWEEN[id][other].includes(rule)),
    ),
    affectedBy: rules.filter((rule) =>
      THING_IDS.some((other) => RULES_BETWEEN[other][id].includes(rule)),
    ),
  };
});

export function homesteadView(farm: Sight): HomesteadView | undefined {
  const { ground } = farm;
  if (!ground) return undefined;
  const counts = countsOf(ground);
  return {
    forecast: [...ground.weather],
    plotLimit: plotLimit(farm),
    cards: THING_IDS.map((id) => cardOf(farm, ground, THINGS[id], counts[id] ?? 0)),
    happening: ground.happening && {
      id: ground.happening.id,
      choices: HAPPENINGS[ground.happening.id].choices.map((id, index) => {
        const { amount, goods } = termsOfChoice(farm, id);
        const { boost, growth } = CHOICES[id];
        return {
          id,
          coins: toCoins(amount),
          boost,
          growth,
          goods,
          whyNot: whyNot(choose(farm, index + 1)),
        };
      }),
    },
    boosts: ground.choices.flatMap(({ id, day }) => {
      const { boost } = CHOICES[id];
      return boost
        ? [{ knack: boost.knack, amount: boost.amount, choice: id, lastDay: day + boost.days - 1 }]
        : [];
    }),
    perks: ground.perks,
    perkOffer: perkOffer(farm),
  };
}

function cardOf(farm: Sight, ground: Ground, thing: Thing, owned: number): CardView {
  const { id, kind, level, upkeep, product, quantity, inputs, days, seasons, loves, poor } = thing;
  return {
    ...{ id, kind, level, owned, upkeep, ...RULES_OF[id] },
    locked: level > farm.level,
    cost: toCoins(costOf(ground, thing)),
    gives: product && {
      good: product,
      count: quantity,
      price: toCoins(farm.market.takings(product, 1)),
    },
    ...(kind === 'workshop' && {
      takes: { inputs: inputs.map(([good, count]) => ({ good, count })), days },
    }),
    ...(loves && { seasons, loves, poor }),
    ...(kind === 'crop' && sownToday(ground, thing)),
    wanted: farm.orders.some(({ good }) => good === product),
    whyNot: whyNot(somePlotFor(farm, id)),
  };
}

function sownToday(ground: Ground, thing: Thing): Pick<CardView, 'ripens' | 'harvests'> {
  const open: Site = { thing, factors: [], percent: 0, saves: 0, shelters: [], allYear: false };
  const plot = newPlot(ground, thing);
  const ripens = daysToRipen(ground, plot);
  const last = freezesOn(ground, plot, open) ?? lastDayOf(ground, open) ?? ground.day;
  return {
    ripens,
    harvests: isInSeason(open, ground.day) ? Math.max(0, last + 1 - ground.day - ripens) : 0,
  };
}

function lastDayOf(ground: Ground, site: Site): number | undefined {
  if (site.allYear) return undefined;
  let day = ground.day;
  while (survives(ground, site, day + 1)) day++;
  return day;
}

export function groundViews(farm: Sight, ground: Ground): PlotView[] {
  const price = toCoins(plotPrice(ownedPlots(ground).length));
  return PLOTS.map((plot) => ({
    soil: at(ground.soils, plot),
    wild: !ground.plots[plot],
    price: isForSale(ground, plot) ? price : undefined,
    thing: thingView(farm, ground, plot),
  }));
}

function thingView(farm: Sight, ground: Ground, index: number): ThingView | undefined {
  const plot = ground.plots[index];
  if (!plot?.id) return undefined;
  const id: ThingId = plot.id;
  const { kind, product } = THINGS[id];
  const bare = { id, kind, count: 1, percent: 0, factors: [], upkeep: 0, refund: 0 };
  if (plot.withered) return { ...bare, stage: 'withered' };

  const site = siteOf(ground, index, id);
  const { thing } = site;
  const factors: Factor[] = [...site.factors, ...knackFactors(ground, thing)];
  const percent = sum(factors.map((factor) => factor.percent));
  const weather = at(ground.weather, 0);
  if (weatherPercent(site, weather))
    factors.push({ cause: 'weather', weather, percent: weatherPercent(site, weather) });
  const moveCost = moveCostOf(thing);
  return {
    ...bare,
    ...(kind === 'crop' && {
      stage: stageOf(plot, thing, ground.day),
      ripeIn: daysToRipen(ground, plot),
      lastDay: lastDayOf(ground, site),
      freezesOn: freezesOn(ground, plot, site),
    }),
    usual: product && { good: product, count: unitsAt(thing, percent) },
    tonight: yieldTonight(farm, index),
    percent,
    factors,
    upkeep: toCoins(upkeepToday(ground, site)),
    refund: toCoins(refundOf(thing)),
    moveCost: moveCost && toCoins(moveCost),
  };
}

function stageOf({ sown, unripe = 0 }: Plot, { ripens }: Thing, day: number): Stage {
  if (unripe === 0) return 'ripe';
  if (sown === day) return 'sown';
  return unripe > ripens / 2 ? 'sprout' : 'growing';
}
