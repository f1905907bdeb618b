import { findingOf, nextProbe, sweepValues } from '#engines/battle/index';
import { figureOf, setupOf } from '#shared/battle/figures';
import type {
  Experiment,
  OddsRun,
  Progress,
  Sweep,
  SweepPoint,
  SweepRun,
} from '#shared/battle/odds';
import { MATCHUPS } from '#shared/battle/races';
import { at } from '#shared/lists';
import type { Crew, Standing } from './crew';

/** Is told, often, how to get the run so far. */
export type Watcher<Run> = (soFar: () => Run) => void;

/** The part of a sweep's progress that is left for closing in on the fair value. */
const CLOSING_SHARE = 0.2;

/** The four matchups by the standard rules and, where the edits touch them, by the edited ones. */
export async function runOdds(
  crew: Crew,
  asked: Experiment,
  watch: Watcher<OddsRun>,
): Promise<OddsRun> {
  const { seed, battles, edits } = asked;
  const standard = MATCHUPS.map((matchup) => setupOf(matchup));
  const edited = MATCHUPS.map((matchup) => setupOf(matchup, edits));
  const setups = [...standard, ...edited.filter((setup) => Object.keys(setup.edits).length > 0)];
  const runOf = ({ odds, share }: Standing, state: Progress['state']): OddsRun => {
    const rows = edited.map((setup, row) => ({
      standard: at(odds, row),
      edited: odds.find((candidate) => candidate.setup === setup),
    }));
    return { state, share, asked, rows };
  };
  const last = await crew.play({ setups, battles, seed }, (standing) =>
    watch(() => runOf(standing(), 'running')),
  );
  return runOf(last, crew.stopped ? 'cancelled' : 'done');
}

/** Tries one figure across a range, then halves the gap in which the lead changes hands. */
export async function runSweep(
  crew: Crew,
  asked: Sweep,
  watch: Watcher<SweepRun>,
): Promise<SweepRun> {
  const { seed, battles, edits, matchup, figure, from, to } = asked;
  const range = figureOf(figure);
  let points: SweepPoint[] = [];
  let done = 0;
  const runOf = (shown: SweepPoint[], share: number): SweepRun => {
    return { state: 'running', share, asked, points: shown };
  };

  async function measure(values: number[], overall: (share: number) => number): Promise<void> {
    const known = points;
    const setups = values.map((value) => setupOf(matchup, { ...edits, [figure]: value }));
    const merge = ({ odds }: Standing): SweepPoint[] =>
      [...known, ...values.map((value, index) => ({ value, odds: at(odds, index) }))]
        .filter((point) => point.odds.battles > 0)
        .sort((a, b) => a.value - b.value);
    const last = await crew.play({ setups, battles, seed }, (standing) =>
      watch(() => {
        const now = standing();
        return runOf(merge(now), overall(now.share));
      }),
    );
    points = merge(last);
    done = overall(last.share);
  }

  await measure(sweepValues(range, from, to), (share) => share * (1 - CLOSING_SHARE));
  for (let left = CLOSING_SHARE; !crew.stopped; left *= 0.7) {
    const probe = nextProbe(range, points);
    if (probe === undefined) break;
    await measure([probe], () => 1 - left);
  }
  return crew.stopped
    ? { ...runOf(points, done), state: 'cancelled' }
    : { ...runOf(points, 1), state: 'done', finding: findingOf(points) };
}

/** What stays on show after a run: one that is cancelled gives way to a more complete one. */
export function keptOf<Run extends Progress>(run: Run, earlier: Run | undefined): Run {
  const givesWay = run.state === 'cancelled' && earlier && earlier.share >= run.share;
  return givesWay ? { ...earlier, state: 'restored' } : run;
}
