import {
  RATE_DECIMALS,
  roundedRates,
  type Odds,
  type OddsRun,
  type SweepRun,
} from '#shared/battle/odds';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';
import { toCsv, type CsvOptions, type CsvRow } from '../csv';
import { toJson } from '../json';

/** The figures of one matchup, under the names that scripts know them by. */
function figuresOf(odds: Odds): Record<string, string | number | undefined> {
  const { setup, battles, lightWins, darkWins, draws, meanMoves, interval } = odds;
  const rounded = (value: number): number => Number(value.toFixed(6));
  return {
    light: setup.light,
    dark: setup.dark,
    battles,
    lightWins,
    darkWins,
    draws,
    meanMoves: rounded(meanMoves),
    lightRate: rounded(odds.lightRate),
    lightRateLow: rounded(interval[0]),
    lightRateHigh: rounded(interval[1]),
    typicalSeed: odds.typical,
    upsetSeed: odds.upset,
  };
}

function csvOf(records: ReturnType<typeof figuresOf>[], options?: CsvOptions): string {
  const rows: CsvRow[] = records.map((record) => Object.values(record));
  return toCsv([Object.keys(records[0] ?? {}), ...rows], options);
}

function rulesOf({ setup }: Odds): string {
  const edits = Object.entries(setup.edits).map(([id, value]) => `${id}=${value}`);
  return edits.join(' ') || 'standard';
}

function everyOdds({ rows }: OddsRun): Odds[] {
  return rows.flatMap(({ standard, edited }) => (edited ? [standard, edited] : [standard]));
}

export function oddsAsJson(run: OddsRun): string {
  return toJson({ seed: run.asked.seed, matchups: everyOdds(run).map(figuresOf) });
}

export function oddsAsCsv(run: OddsRun, options?: CsvOptions): string {
  const { seed } = run.asked;
  const records = everyOdds(run).map((odds) => ({
    ...figuresOf(odds),
    rules: rulesOf(odds),
    seed,
  }));
  return csvOf(records, options);
}

export function sweepAsCsv({ asked, points }: SweepRun, options?: CsvOptions): string {
  const records = points.map(({ value, odds }) => {
    return { [asked.figure]: value, ...figuresOf(odds), rules: rulesOf(odds), seed: asked.seed };
  });
  return csvOf(records, options);
}

export function oddsAsText(run: OddsRun, t: Texts): string {
  const { lab, matchup } = t.battle;
  const percent = (share: number): string => t.format.percent(share, RATE_DECIMALS);
  const rows = everyOdds(run).map((odds) => {
    const { light, dark } = roundedRates(odds);
    return [
      matchup(odds.setup),
      t.format.number(odds.battles),
      percent(light),
      odds.interval.map(percent).join(' – '),
      percent(dark),
      t.format.fixed(odds.meanMoves, 1),
    ];
  });
  const headings = [lab.matchup, lab.battles, lab.lightWins, lab.interval, lab.darkWins, lab.moves];
  return table([headings, ...rows]);
}
