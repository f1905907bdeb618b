import {
  advise,
  farmView,
  par,
  profitAt,
  toCents,
  toCoins,
  yearView,
  type GameManager,
  type GamePort,
} from '#engines/farm/index';
import { farmFormat } from '#files/farm/format';
import { ledgerCsv } from '#files/farm/ledgerCsv';
import { scoreRecords, withScore } from '#files/farm/scores';
import { openFile, toFileText } from '#files/format';
import type { ActionId, Command } from '#shared/farm/commands';
import type { Outcome } from '#shared/farm/play';
import { ok, refuse, type Refusal, type Result } from '#shared/result';
import { explain } from '#shared/texts/index';
import { saveOutput } from '../output';
import { EXIT, Stop, type Terminal } from '../terminal';
import { shopText } from './catalog';
import { askArguments, menuText, verbNumbered } from './menu';
import { parseLine, type Context } from './parse';
import * as text from './status';
import { isErrand, type Errand } from './verbs';

export interface PortOptions {
  /** The first refusal ends the game. */
  strict?: boolean;
  /** Files are written over whatever is there. */
  force?: boolean;
}

/** The game loop's player: reads lines, runs errands itself, and hands moves to the engine. */
export class TerminalPort implements GamePort {
  readonly #terminal: Terminal;
  readonly #game: GameManager;
  readonly #options: PortOptions;
  #lastMenu = '';

  constructor(terminal: Terminal, game: GameManager, options: PortOptions) {
    this.#terminal = terminal;
    this.#game = game;
    this.#options = options;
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

      const parsed = line.ok ? parseLine(line.value, this.#context()) : line;
      if (!parsed.ok) this.#refuse(parsed.refusal);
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
    if (!result.ok) this.#refuse(result.refusal);
    else if (result.value !== '') this.#terminal.print(result.value);
  }

  #refuse(refusal: Refusal): void {
    const { t } = this.#terminal;
    // The sentence says "add --force", which here would become part of the file's name.
    const isForcible = refusal.code === 'file.wouldReplace' || refusal.code === 'file.noBackup';
    const sentence = explain(t, refusal) + (isForcible ? ` ${t.farm.terminal.howToForce}` : '');
    if (this.#options.strict) throw new Stop(sentence, EXIT.refused);
    this.#terminal.note(sentence);
  }

  #context(): Context {
    return {
      language: this.#terminal.t.language,
      rules: this.#game.farm.place.rules,
      offers: () => farmView(this.#game, { shop: 'max', barn: 'max' }).offers,
    };
  }

  async #write(path: string, content: string, holds?: typeof farmFormat): Promise<Result<string>> {
    const { force } = this.#options;
    const written = await saveOutput(this.#terminal, path, content, { holds, force });
    return written.ok ? ok('') : written;
  }

  async #run(errand: Exclude<Errand, { type: 'quit' }>): Promise<Result<string>> {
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
      case 'save': {
        const saved = toFileText(farmFormat, state);
        return saved.ok ? this.#write(errand.path, saved.value, farmFormat) : saved;
      }
      case 'ledger':
        return this.#write(errand.path, ledgerCsv(state, t));
      case 'load': {
        const opened = await openFile(farmFormat, errand.path);
        if (!opened.ok) return opened;
        this.#game.load(opened.value);
        this.#terminal.note(t.farm.terminal.loaded(errand.path));
        return ok(text.statusText(t, farmView(this.#game)));
      }
      case 'help':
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
    if (!written.ok) this.#refuse(written.refusal);
    return ok(text.yearText(t, year, best));
  }
}
