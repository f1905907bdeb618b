import type { GameManager, GamePort } from '#engines/farm/gameManager';
import { yearView } from '#engines/farm/history';
import { toCents, toCoins } from '#engines/farm/money';
import { advise, par } from '#engines/farm/planner/planner';
import { farmView } from '#engines/farm/view';
import { profitAt } from '#engines/farm/worth';
import { writeSafely } from '#files/disk';
import { farmFormat } from '#files/farm/format';
import { ledgerCsv } from '#files/farm/ledgerCsv';
import { scoreRecords, withScore } from '#files/farm/scores';
import { openFile, saveFile } from '#files/format';
import type { ActionId, Command, Outcome } from '#shared/farm/play';
import type { FarmView } from '#shared/farm/views';
import { ok, refuse, type Result } from '#shared/result';
import { explain } from '#shared/texts/index';
import type { Terminal } from '../terminal';
import { shopText } from './catalog';
import { askArguments, isErrand, menuText, verbNumbered } from './menu';
import { parseLine, type Errand } from './parse';
import * as text from './status';

/** The game loop's player: reads lines, runs errands itself, and hands moves to the engine. */
export class TerminalPort implements GamePort {
  readonly #terminal: Terminal;
  readonly #game: GameManager;
  #lastMenu = '';

  constructor(terminal: Terminal, game: GameManager) {
    this.#terminal = terminal;
    this.#game = game;
  }

  async nextCommand(offered: ActionId[]): Promise<Command | undefined> {
    const terminal = this.#terminal;
    for (let actions = offered; ; actions = this.#game.displayAvailableActions()) {
      this.#showMenu(actions);
      const typed = await terminal.readLine('> ');
      if (typed === undefined) return undefined;
      if (typed === '' && terminal.interactive) this.#lastMenu = '';
      const verb = verbNumbered(typed);
      const line = verb ? await askArguments(terminal, verb, farmView(this.#game)) : ok(typed);
      if (line.ok && line.value === '') continue;

      const atMost = (): FarmView => farmView(this.#game, { shop: 'max', barn: 'max' });
      const parsed = line.ok ? parseLine(line.value, atMost) : line;
      if (!parsed.ok) terminal.noteRefusal(parsed.refusal);
      else if (!isErrand(parsed.value)) return parsed.value;
      else if (parsed.value.type === 'quit') return undefined;
      else this.#print(await this.#run(parsed.value));
    }
  }

  async show(result: Result<Outcome>): Promise<void> {
    if (!result.ok) return this.#print(result);
    const terminal = this.#terminal;
    terminal.print(text.outcomeText(terminal.t, result.value));
    if (result.value.events.some(({ type }) => type === 'yearEnded'))
      this.#print(await this.#par());
    terminal.print(terminal.paint('bold', text.headline(terminal.t, farmView(this.#game))));
  }

  /** For a person, whenever it has changed or they press Enter; for a pipe, only once. */
  #showMenu(actions: ActionId[]): void {
    const terminal = this.#terminal;
    if (this.#lastMenu !== '' && !terminal.interactive) return;
    const menu = menuText(terminal.t, actions, this.#game.farm.place.rules === 'seasons');
    if (menu !== this.#lastMenu) terminal.print(`\n${menu}`);
    this.#lastMenu = menu;
  }

  #print(result: Result<string>): void {
    if (!result.ok) this.#terminal.noteRefusal(result.refusal);
    else if (result.value !== '') this.#terminal.print(result.value);
  }

  async #run(errand: Errand): Promise<Result<string>> {
    const { t } = this.#terminal;
    const state = this.#game.farm.toState();
    switch (errand.type) {
      case 'status':
        return ok(text.statusText(t, farmView(this.#game)));
      case 'shop':
        return ok(shopText(t, farmView(this.#game)));
      case 'goals':
        return ok(text.goalsText(t, farmView(this.#game)));
      case 'advise':
        return ok(text.adviceText(t, advise(state)));
      case 'par':
        return this.#par();
      case 'save':
      case 'ledger': {
        const written = await (errand.type === 'save'
          ? saveFile(farmFormat, errand.path, state)
          : writeSafely(errand.path, ledgerCsv(state, t)));
        if (written.ok) this.#terminal.note(t.common.terminal.savedTo(errand.path));
        return written.ok ? ok('') : written;
      }
      case 'load': {
        const opened = await openFile(farmFormat, errand.path);
        if (!opened.ok) return opened;
        this.#game.load(opened.value);
        this.#terminal.note(t.farm.terminal.loaded(errand.path));
        return ok(text.statusText(t, farmView(this.#game)));
      }
      default:
        return ok(text.helpText(t));
    }
  }

  /** How the player stands against the planner or, after the first year, that year's report. */
  async #par(): Promise<Result<string>> {
    const terminal = this.#terminal;
    const { t } = terminal;
    const state = this.#game.farm.toState();
    if (state.rules === 'classic') return refuse('farm.seasonsOnly', {});
    const parWorth = par(state);
    const year = yearView(state, parWorth);
    if (!year) {
      const { coins, terminal: texts } = t.farm;
      const { netWorth } = farmView(this.#game);
      const yearly = toCoins(profitAt(state, toCents(parWorth.at(-1) ?? 0)));
      const soFar = parWorth[state.day - 2];
      const today = soFar === undefined ? '' : texts.parToday(coins(netWorth), coins(soFar));
      return ok(`${today} ${texts.parYear(coins(yearly))}`.trim());
    }
    const {
      value: best,
      setAside,
      written,
    } = await scoreRecords().update((scores) => withScore(scores, year));
    if (setAside)
      terminal.note(t.common.files.setAside(explain(t, setAside.refusal), setAside.keptAs));
    if (!written.ok) terminal.noteRefusal(written.refusal);
    return ok(text.yearText(t, year, best));
  }
}
