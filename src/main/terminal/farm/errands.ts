// What the terminal does by itself: questions and files. Each gives the text to show, if any.
import { advise, farmView, optionsFor, par, profitAt, spotsFor } from '#engines/farm/index';
import { toCents, toCoins, yearView, type GameManager } from '#engines/farm/index';
import { farmFormat } from '#files/farm/format';
import { ledgerCsv } from '#files/farm/ledgerCsv';
import { scoreRecords, withScore } from '#files/farm/scores';
import { openFile, toFileText } from '#files/format';
import { ok, refuse, type Result } from '#shared/result';
import { explain } from '#shared/texts/index';
import { saveOutput } from '../output';
import type { Terminal } from '../terminal';
import { mapText, placementsText, thingText } from './land';
import { shopText } from './shop';
import * as text from './status';
import type { Errand } from './verbs';

export interface PlayOptions {
  /** The first refusal ends the game. */
  strict?: boolean;
  /** Files are written over whatever is there. */
  force?: boolean;
}

export async function runErrand(
  terminal: Terminal,
  game: GameManager,
  errand: Exclude<Errand, { type: 'quit' }>,
  { force }: PlayOptions,
): Promise<Result<string>> {
  const { t } = terminal;
  const [state, view] = [game.farm.toState(), farmView(game)];
  const { homestead } = view;
  const homesteadOnly = refuse('farm.homesteadOnly', {});
  async function write(
    path: string,
    content: string,
    holds?: typeof farmFormat,
  ): Promise<Result<string>> {
    const written = await saveOutput(terminal, path, content, { holds, force });
    return written.ok ? ok('') : written;
  }

  switch (errand.type) {
    case 'status':
      return ok(text.statusText(t, view));
    case 'shop':
      return ok(shopText(t, view));
    case 'map':
      return homestead ? ok(mapText(t, view, homestead)) : homesteadOnly;
    case 'look': {
      const thing = view.plots[errand.plot]?.thing;
      if (!homestead) return homesteadOnly;
      if (thing && thing.stage !== 'withered') return ok(thingText(t, errand.plot, thing));
      return ok(placementsText(t, optionsFor(game.farm, errand.plot)));
    }
    case 'where':
      return homestead
        ? ok(placementsText(t, spotsFor(game.farm, errand.id), errand.id))
        : homesteadOnly;
    case 'goals':
      return ok(text.goalsText(t, view));
    case 'advise':
      return ok(text.adviceText(t, advise(state)));
    case 'par':
      return parText(terminal, game);
    case 'save': {
      const saved = toFileText(farmFormat, state);
      return saved.ok ? write(errand.path, saved.value, farmFormat) : saved;
    }
    case 'ledger':
      return write(errand.path, ledgerCsv(state, t));
    case 'load': {
      const opened = await openFile(farmFormat, errand.path);
      if (!opened.ok) return opened;
      game.load(opened.value);
      terminal.note(t.farm.terminal.loaded(errand.path));
      return ok(text.statusText(t, farmView(game)));
    }
    case 'help':
      return ok(text.helpText(t, view.rules));
  }
}

/** How the player stands against the planner or, after the first year, that year's report. */
async function parText(terminal: Terminal, game: GameManager): Promise<Result<string>> {
  const { t } = terminal;
  const state = game.farm.toState();
  if (state.rules === 'classic') return refuse('farm.seasonsOnly', {});
  const parWorth = par(state);
  const year = yearView(state, parWorth);
  if (!year) {
    const { coins, terminal: texts } = t.farm;
    const { netWorth } = farmView(game);
    const yearly = toCoins(profitAt(state, toCents(parWorth.at(-1) ?? 0)));
    const soFar = parWorth[state.day - 2];
    const today = soFar === undefined ? '' : texts.parToday(coins(netWorth), coins(soFar));
    return ok(`${today} ${texts.parYear(coins(yearly))}`.trim());
  }
  const records = scoreRecords(state);
  const {
    value: best,
    setAside,
    written,
  } = await records.update((scores) => withScore(scores, year));
  if (setAside)
    terminal.note(t.common.files.setAside(explain(t, setAside.refusal), setAside.keptAs));
  if (!written.ok) terminal.noteRefusal(written.refusal);
  return ok(text.yearText(t, year, best));
}
