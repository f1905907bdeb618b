import { figureOf } from '#shared/battle/figures';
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
  return toJson({ seed: run.asked.seed, matchups: everyOdds(run).map(withRules) });
}

export function sweepAsJson({ asked: { seed, figure }, points, finding }: SweepRun): string {
  return toJson({
    seed,
    figure,
    fairest: finding?.kind === 'fair' ? finding.point.value : null,
    points: points.map(({ value, odds }) => ({ value, ...withRules(odds) })),
  });
}

function withRules(odds: Odds): object {
  const { edits } = odds.setup;
  return { ...figuresOf(odds), rules: isEdited(odds) ? edits : undefined };
}

function isEdited({ setup }: Odds): boolean {
  return Object.keys(setup.edits).length > 0;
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
  const rows = everyOdds(run).map((odds) => ({
    name: isEdited(odds) ? `  ${lab.edited}` : matchup(odds.setup),
    odds,
  }));
  return oddsTable(t, lab.matchup, rows);
}

export function sweepAsText({ asked, points, finding }: SweepRun, t: Texts): string {
  const { lab, matchup } = t.battle;
  const figure = t.battle.figure(figureOf(asked.figure));
  const rows = points.map(({ value, odds }) => ({ name: t.format.number(value), odds }));
  let verdict = lab.drawn;
  if (finding?.kind === 'lead') verdict = lab.lead(asked.matchup[finding.side]);
  if (finding?.kind === 'fair') verdict = lab.fair(figure, t.format.number(finding.point.value));
  return [matchup(asked.matchup), oddsTable(t, figure, rows), verdict].join('\n\n');
}

function oddsTable(t: Texts, heading: string, rows: { name: string; odds: Odds }[]): string {
  const { lab } = t.battle;
  const percent = (share: number): string => t.format.percent(share, RATE_DECIMALS);
  const cells = rows.map(({ name, odds }) => {
    const { light, dark } = roundedRates(odds);
    return [
      name,
      t.format.number(odds.battles),
      percent(light),
      odds.interval.map(percent).join(' – '),
      percent(dark),
      t.format.fixed(odds.meanMoves, 1),
    ];
  });
  const headings = [heading, lab.battles, lab.lightWins, lab.interval, lab.darkWins, lab.moves];
  return table([headings, ...cells]);
}
