import type { Odds } from '#shared/battle/odds';
import { WINNERS } from '#shared/battle/races';
import { at, recordOf, sum } from '#shared/lists';
import { seedsOf, type Series, type Tally } from './tally';

const Z_95 = 1.959964;
const HISTOGRAM_BANDS = 24;

/** The battles of one length. */
interface Length {
  moves: number;
  count: number;
  first: number;
}

export function oddsOf(series: Series, tally: Tally): Odds {
  const byWinner = recordOf(WINNERS, (winner) =>
    shortestFirst([...tally[winner]].map(([moves, cell]) => ({ moves, ...cell }))),
  );
  const wins = recordOf(WINNERS, (winner) => countOf(byWinner[winner]));
  const all = shortestFirst(Object.values(byWinner).flat());
  const battles = countOf(all);
  const perBattle = (total: number): number => (battles === 0 ? 0 : total / battles);

  const seedOf = seedsOf(series);
  const commonest = WINNERS.reduce((best, winner) => (wins[winner] > wins[best] ? winner : best));
  const typical = quantile(byWinner[commonest], 0.5);
  const [upset] = byWinner[wins.light < wins.dark ? 'light' : 'dark'];
  return {
    setup: series.setup,
    battles,
    lightWins: wins.light,
    darkWins: wins.dark,
    draws: wins.draw,
    lightRate: perBattle(wins.light),
    darkRate: perBattle(wins.dark),
    interval: wilsonInterval(wins.light, battles),
    meanMoves: perBattle(sum(all.map(({ moves, count }) => moves * count))),
    usualMoves: [quantile(all, 0.05)?.moves ?? 0, quantile(all, 0.95)?.moves ?? 0],
    histogram: histogramOf(all),
    typical: typical && seedOf(typical.first),
    upset: upset && seedOf(upset.first),
  };
}

/** Wilson's 95% interval, which stays honest for few battles and for rates near 0 or 1. */
export function wilsonInterval(wins: number, battles: number): [number, number] {
  if (battles === 0) return [0, 1];
  const z2 = Z_95 * Z_95;
  const centre = (wins + z2 / 2) / (battles + z2);
  const reach = (Z_95 * Math.sqrt((wins * (battles - wins)) / battles + z2 / 4)) / (battles + z2);
  return [wins === 0 ? 0 : centre - reach, wins === battles ? 1 : centre + reach];
}

function shortestFirst(lengths: Length[]): Length[] {
  return lengths.sort((a, b) => a.moves - b.moves);
}

function countOf(lengths: Length[]): number {
  return sum(lengths.map(({ count }) => count));
}

function quantile(lengths: Length[], share: number): Length | undefined {
  let left = countOf(lengths) * share;
  return lengths.find(({ count }) => (left -= count) <= 0);
}

function histogramOf(lengths: Length[]): Odds['histogram'] {
  const [shortest, longest] = [lengths[0]?.moves ?? 0, lengths.at(-1)?.moves ?? 0];
  const span = longest - shortest + 1;
  // Whole moves to a band, or some bands would hold more lengths than their neighbours.
  const width = Math.ceil(span / HISTOGRAM_BANDS);
  const bands = new Array<number>(Math.ceil(span / width)).fill(0);
  for (const { moves, count } of lengths) {
    const band = Math.floor((moves - shortest) / width);
    bands[band] = at(bands, band) + count;
  }
  return { shortest, longest, bands };
}
