import { availableParallelism } from 'node:os';
import { oddsAsCsv, sweepAsCsv } from '#files/battle/oddsText';
import { readExperiment, readSweep } from '#shared/battle/forms';
import type { ExperimentForm, SweepForm } from '#shared/battle/contract';
import type { BattleViews } from '#shared/battle/views';
import { clamp } from '#shared/clamp';
import { ok, refuse, type Result } from '#shared/result';
import { Crew } from '#workers/battle/crew';
import { keptOf, runOdds, runSweep, type Watcher } from '#workers/battle/experiments';
import { backgroundThread } from '#workers/battle/threads';
import { exportFile } from '../dialogs';
import { texts } from '../language';
import { publish } from '../messages';
import { report, unexpected } from '../notices';

type LabView = BattleViews['battle.lab'];
type Runs = Required<LabView>;

const REDRAW_MS = 120;
const MAX_THREADS = 8;

/** Runs one experiment at a time, and keeps the latest results of each kind. */
export class Lab {
  #view: LabView = {};
  #running: { crew: Crew; ended: Promise<void> } | undefined;

  constructor() {
    this.#show({});
  }

  runOdds(form: ExperimentForm): Result {
    const experiment = readExperiment(form, texts().language);
    if (!experiment.ok) return experiment;
    return ok(this.#start('odds', (crew, watch) => runOdds(crew, experiment.value, watch)));
  }

  runSweep(form: SweepForm): Result {
    const sweep = readSweep(form, texts().language);
    if (!sweep.ok) return sweep;
    return ok(this.#start('sweep', (crew, watch) => runSweep(crew, sweep.value, watch)));
  }

  async cancel(): Promise<void> {
    this.#running?.crew.stop();
    await this.#running?.ended;
  }

  async export(kind: keyof LabView): Promise<Result> {
    const { odds, sweep } = this.#view;
    const options = { spreadsheet: texts().language };
    const csv =
      kind === 'odds' ? odds && oddsAsCsv(odds, options) : sweep && sweepAsCsv(sweep, options);
    if (!csv) return refuse('battle.nothingToExport', {});
    const { lab } = texts().battle;
    const request = { title: lab.export, name: lab.tabs[kind], extensions: ['csv'] as const };
    const saved = await exportFile(request, () => ok(csv));
    return saved.ok ? ok() : saved;
  }

  #start<Kind extends keyof LabView>(
    kind: Kind,
    run: (crew: Crew, watch: Watcher<Runs[Kind]>) => Promise<Runs[Kind]>,
  ): void {
    // One core is left for the window.
    const threads = clamp(availableParallelism() - 1, 1, MAX_THREADS);
    const crew = new Crew(Array.from({ length: threads }, backgroundThread));
    let shownAt = -Infinity;
    const watch: Watcher<Runs[Kind]> = (soFar) => {
      if (performance.now() - shownAt < REDRAW_MS) return;
      shownAt = performance.now();
      this.#show({ [kind]: soFar() });
    };
    const ended = this.cancel()
      .then(async () => {
        const earlier = this.#view[kind];
        const kept = await run(crew, watch).then(
          (last) => keptOf(last, earlier),
          (error: unknown) => {
            report(unexpected(error));
            return earlier;
          },
        );
        this.#show({ [kind]: kept });
      })
      .finally(() => crew.stop());
    this.#running = { crew, ended };
  }

  #show(change: LabView): void {
    this.#view = { ...this.#view, ...change };
    publish('battle.lab', this.#view);
  }
}
