import {
  farmView,
  GameManager,
  historyView,
  ledgerRows,
  optionsFor,
  preview,
  pricesView,
  spotsFor,
  starOf,
  startingState,
  toCoins,
  USUAL_QUANTITIES,
  yearView,
  type FarmState,
} from '#engines/farm/index';
import { farmFormat } from '#files/farm/format';
import { ledgerCsv } from '#files/farm/ledgerCsv';
import { scoreRecords, withScore } from '#files/farm/scores';
import type { Rules } from '#shared/farm/catalog';
import { farmCalls, farmForms, type FarmViews } from '#shared/farm/contract';
import type { Command } from '#shared/farm/commands';
import type { Outcome } from '#shared/farm/play';
import type { Score, YearView } from '#shared/farm/views';
import { ok, type Result } from '#shared/result';
import { freshSeed, seedOrFresh } from '#shared/seed';
import { Planner } from '#workers/farm/planner';
import { exportFile } from '../dialogs';
import { resumeDocument } from '../document';
import type { DesktopGame } from '../desktopGame';
import { texts } from '../language';
import { publish } from '../messages';
import { report, reportSetAside } from '../notices';

export async function startFarm(): Promise<DesktopGame<typeof farmCalls>> {
  const planner = new Planner();
  let chosen = true;
  let games = 0;
  let quantities = USUAL_QUANTITIES;
  let tonight: FarmViews['farm.news']['harvest'] = [];

  const document = await resumeDocument<FarmState>({
    format: farmFormat,
    fresh() {
      chosen = false;
      return startingState({ rules: 'homestead', start: 'valley', seed: freshSeed() });
    },
    summarize: ({ day, money }, t) => t.farm.summary(day, toCoins(money)),
    onReplaced() {
      game.load(document.value);
      [chosen, quantities] = [true, USUAL_QUANTITIES];
      games++;
      show();
    },
  });
  const game = new GameManager(document.value);

  function show(harvest: FarmViews['farm.news']['harvest'] = []): void {
    const view = farmView(game, quantities);
    tonight = view.plots.flatMap(({ thing }, plot) =>
      thing?.tonight ? [{ plot, ...thing.tonight }] : [],
    );
    publish('farm', view);
    publish('farm.news', { ...game.farm.news, games, chosen, harvest });
  }

  function play(command: Command): Result<Outcome> {
    const played = game.play(command);
    if (!played.ok) return played;
    chosen = true;
    document.changed(game.farm.toState());
    show(played.value.report ? tonight : []);
    return played;
  }

  async function bestScores(rules: Rules): Promise<Score[]> {
    const { value, setAside } = await scoreRecords({ rules }).read();
    reportSetAside(setAside);
    return value;
  }

  /** The first year's report, once there is one. Its score is entered among the best. */
  async function year(): Promise<Result<YearView | undefined>> {
    const state = document.value;
    const par = await planner.par(state);
    if (!par.ok) return par;
    const view = yearView(state, par.value);
    if (view) {
      const { setAside, written } = await scoreRecords(state).update((best) =>
        withScore(best, view),
      );
      reportSetAside(setAside);
      report(written);
    }
    return ok(view);
  }

  show();
  return {
    files: document,
    forms: farmForms,
    calls: farmCalls,
    handlers: {
      'farm.play': play,
      'farm.preview': (command) => ok(preview(game.farm, command)),
      'farm.options': (plot) => ok(optionsFor(game.farm, plot)),
      'farm.spots': (id) => ok(spotsFor(game.farm, id)),
      'farm.star': () => ok(game.farm.ground && starOf(game.farm, game.farm.ground)?.id),
      'farm.new'({ rules, start = 'valley', seed: typed }) {
        const seed = seedOrFresh(typed);
        if (!seed.ok) return seed;
        return document.startAnew(startingState({ rules, start, seed: seed.value }));
      },
      'farm.quantity'({ of, quantity }) {
        quantities = { ...quantities, [of]: quantity };
        show();
        return ok();
      },
      'farm.advise': () => planner.advise(document.value),
      'farm.par': () => planner.par(document.value),
      'farm.year': year,
      'farm.scores': async (rules) =>
        ok(await bestScores(typeof rules === 'string' ? rules : document.value.rules)),
      'farm.history': () => ok(historyView(document.value)),
      'farm.prices': (good) => ok(pricesView(document.value, good)),
      'farm.ledger': () => ok(ledgerRows(document.value)),
      'farm.exportLedger'() {
        const { title, exportTitle } = texts().farm.ledger;
        return exportFile({ title: exportTitle, name: title, extensions: ['csv'] }, () =>
          ok(ledgerCsv(document.value, texts(), { spreadsheet: texts().language })),
        );
      },
    },
  };
}
