// What the catalogue promises, measured by the bots.
import { CONTENT, type Producer } from '#engines/farm/index';
import { SEASONS } from '#shared/farm/calendar';
import { type Counts, type ProducerId, type Setup, type StartId } from '#shared/farm/catalog';
import { at, recordOf, sum } from '#shared/lists';
import { bestMix, greedyGame, paybackDays, plannerYear, singleKindYear } from './bots';

const PAYBACK_DAYS = 56;
const GREEDY_RULES = ['classic', 'seasons'] as const;
const { producers, items } = CONTENT.seasons;

export interface Claim {
  measure: string;
  value: number;
  unit: string;
  target?: { atMost: number } | { atLeast: number };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (at(sorted, Math.floor(middle)) + at(sorted, Math.ceil(middle))) / 2;
}

/** The percentage of the land that two mixes use differently. */
function difference(a: Counts<ProducerId>, b: Counts<ProducerId>): number {
  const moved = sum(producers.map(({ name }) => Math.max(0, (a[name] ?? 0) - (b[name] ?? 0))));
  return (100 * moved) / sum(Object.values(a));
}

/** The percentage of a mix's land that some of the kinds take. */
function shareOf(mix: Counts<ProducerId>, counts: (kind: Producer) => boolean): number {
  const land = sum(producers.filter(counts).map(({ name }) => mix[name] ?? 0));
  return (100 * land) / sum(Object.values(mix));
}

/** Every figure is a median over the seeds, except the count of items that no game bought. */
export function measureClaims(seedCount: number, start: StartId): Claim[] {
  const setups = Array.from({ length: seedCount }, (_, index): Setup => ({
    rules: 'seasons',
    start,
    seed: `balance-${index + 1}`,
  }));
  const years = setups.map(plannerYear);
  const claim = (
    measure: string,
    values: number[],
    unit: string,
    target?: Claim['target'],
  ): Claim => ({ measure, value: median(values), unit, target });

  const singles = setups.map((setup, index) => {
    const profits = producers.map((kind) => singleKindYear(setup, kind));
    return (100 * Math.max(...profits)) / at(years, index).profit;
  });
  const unbought = [...items.producer, ...items.workshop, ...items.improvement].filter((id) =>
    years.every(({ bought }) => !bought.has(id)),
  );
  const paybacks = items.improvement.map((id) => {
    const days = years.map(({ beforeLand }) => {
      const morning = beforeLand.get(id);
      return morning ? paybackDays(morning, id, 2 * PAYBACK_DAYS) : Infinity;
    });
    return claim(`Payback of ${id}`, days, 'days', { atMost: PAYBACK_DAYS });
  });
  const mixes = years.map(({ end }) => SEASONS.map((season) => bestMix(end, season)));
  const changes = mixes.map((year) =>
    Math.min(...year.map((mix, index) => difference(mix, at(year, (index + 1) % year.length)))),
  );
  const firstLevel = mixes.map((year) =>
    Math.min(...year.map((mix) => shareOf(mix, ({ level }) => level === 1))),
  );
  const greedyGames = recordOf(GREEDY_RULES, (rules) =>
    setups.map((setup) => greedyGame({ ...setup, rules })),
  );
  const greedy = GREEDY_RULES.flatMap((rules) => {
    const waits = greedyGames[rules].map((game) => game.waits);
    return [
      claim(
        `Greedy, ${rules}: first unlock`,
        waits.map((days) => at(days, 0)),
        'days',
        { atMost: 7 },
      ),
      claim(
        `Greedy, ${rules}: longest wait for the next`,
        waits.map((days) => Math.max(...days.slice(1))),
        'days',
        { atMost: 20 },
      ),
    ];
  });
  const topLevel = years.map(({ topLevelDay }) => topLevelDay);

  return [
    claim(
      'The planner’s profit for the year',
      years.map(({ profit }) => profit / 100),
      'coins',
    ),
    claim(
      'Its land under animals at the year’s end',
      years.map(({ mix }) => shareOf(mix, ({ kind }) => kind === 'animal')),
      '%',
    ),
    claim(
      'The greedy player’s year, against it',
      greedyGames.seasons.map(({ profit }, index) => (100 * profit) / at(years, index).profit),
      '%',
    ),
    claim('The best farm of a single kind, against it', singles, '%', { atMost: 60 }),
    claim(`Items that no planner bought ${unbought.join(' ')}`, [unbought.length], '', {
      atMost: 0,
    }),
    ...paybacks,
    claim('Least change of the best mix from one season to the next', changes, '% of land', {
      atLeast: 10,
    }),
    claim('Level 1 items in the top level’s best mix, at the least', firstLevel, '% of land', {
      atLeast: 2,
    }),
    ...greedy,
    claim('The planner reaches the top level, not before', topLevel, 'day', { atLeast: 70 }),
    claim('The planner reaches the top level, not after', topLevel, 'day', { atMost: 100 }),
  ];
}
