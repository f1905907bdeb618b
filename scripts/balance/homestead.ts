// What Homestead promises, measured by the bots.
import { idsOf } from '#shared/farm/catalog';
import { PERKS } from '#shared/farm/homestead/perks';
import { RULE_SETS } from '#shared/farm/ruleSets';
import { at } from '#shared/lists';
import { median, type Claim } from './claims';
import { blindYear, greedyYear, plannerYear, scatteredYear } from './homesteadBots';
import { singleKindYear, type Year } from './homesteadBots';

const { items } = RULE_SETS.homestead;
/** There are 18 kinds to try, so they get this share of the seeds. */
const SINGLE_KIND_SHARE = 1 / 5;

/** Shares of par are medians over the seeds. The tables were tuned on other seeds than these. */
export function measureHomestead(seedCount: number): Claim[] {
  const seeds = Array.from({ length: seedCount }, (_, index) => `unseen-${index + 1}`);
  const pars = seeds.map((seed) => plannerYear(seed));
  const share = (years: Year[], when: 'profit' | 'atMidYear' = 'profit'): number =>
    median(years.map((year, index) => (100 * year[when]) / at(pars, index)[when]));
  const ofPar = (measure: string, value: number, atMost: number): Claim => ({
    measure,
    value,
    unit: '% of par',
    target: { atMost },
  });

  const greedy = seeds.map(greedyYear);
  const fewer = seeds.slice(0, Math.ceil(seedCount * SINGLE_KIND_SHARE));
  const singles = items.producer.map((kind) =>
    share(fewer.map((seed) => singleKindYear(seed, kind))),
  );
  const bestSingle = Math.max(...singles);

  const best = pars.toSorted((a, b) => b.profit - a.profit).slice(0, Math.ceil(seedCount / 2));
  const unused = [
    ...items.thing.filter((id) => best.every(({ placed }) => !placed.has(id))),
    ...idsOf(PERKS).filter((id) => best.every(({ taken }) => !taken.includes(id))),
  ];
  const [offered, taken] = [
    pars.flatMap((year) => year.offered),
    pars.flatMap((year) => year.taken),
  ];
  const rates = idsOf(PERKS)
    .map((id) => {
      const times = (list: string[]): number => list.filter((other) => other === id).length;
      return { id, rate: (100 * times(taken)) / Math.max(1, times(offered)) };
    })
    .sort((a, b) => b.rate - a.rate);
  const [most, least] = [at(rates, 0), at(rates, rates.length - 1)];

  return [
    {
      measure: 'Par: the planner’s profit for the year',
      value: median(pars.map(({ profit }) => profit / 100)),
      unit: 'coins',
    },
    ofPar('Deliver, sell, and buy what pays best today', share(greedy), 55),
    ofPar('The same, at mid-year', share(greedy, 'atMidYear'), 74.9),
    ofPar('The planner’s purchases, placed at random', share(seeds.map(scatteredYear)), 85),
    ofPar('The planner, blind to the calendar and the forecast', share(seeds.map(blindYear)), 85),
    ofPar(
      `The best single kind: ${at(items.producer, singles.indexOf(bestSingle))}`,
      bestSingle,
      50,
    ),
    {
      measure: `Things and perks in none of the best years ${unused.join(' ')}`,
      value: unused.length,
      unit: '',
      target: { atMost: 0 },
    },
    {
      measure: `The perk most taken: ${most.id}`,
      value: most.rate,
      unit: '% of offers',
      target: { atMost: 60 },
    },
    { measure: `The perk least taken: ${least.id}`, value: least.rate, unit: '% of offers' },
    {
      measure: 'Moves in the planner’s longest year',
      value: Math.max(...pars.map(({ moves }) => moves)),
      unit: '',
      target: { atMost: 600 },
    },
  ];
}
