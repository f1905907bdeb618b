import { farmView, type GameManager, type GamePort } from '#engines/farm/index';
import type { ActionId, Command } from '#shared/farm/commands';
import type { Outcome } from '#shared/farm/play';
import { ok, type Refusal, type Result } from '#shared/result';
import { explain } from '#shared/texts/index';
import { EXIT, Stop, type Terminal } from '../terminal';
import { runErrand, type PlayOptions } from './errands';
import { askArguments, menuText, verbNumbered } from './menu';
import { contextOf, parseLine } from './parse';
import { afterMoveText, headline, outcomeText } from './status';
import { isErrand } from './verbs';

/** The game loop's player: reads lines, runs errands itself, and hands moves to the engine. */
export class TerminalPort implements GamePort {
  readonly #terminal: Terminal;
  readonly #game: GameManager;
  readonly #options: PlayOptions;
  #lastMenu = '';

  constructor(terminal: Terminal, game: GameManager, options: PlayOptions) {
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

      const parsed = line.ok
        ? parseLine(line.value, contextOf(terminal.t.language, this.#game))
        : line;
      if (!parsed.ok) this.#refuse(parsed.refusal);
      else if (!isErrand(parsed.value)) return parsed.value;
      else if (parsed.value.type === 'quit') return undefined;
      else this.#print(await runErrand(terminal, this.#game, parsed.value, this.#options));
    }
  }

  async show(result: Result<Outcome>): Promise<void> {
    if (!result.ok) return this.#print(result);
    const terminal = this.#terminal;
    terminal.print(outcomeText(terminal.t, result.value));
    if (result.value.events.some(({ type }) => type === 'yearEnded'))
      this.#print(await runErrand(terminal, this.#game, { type: 'par' }, this.#options));
    const view = farmView(this.#game);
    this.#print(ok(afterMoveText(terminal.t, view, result.value)));
    terminal.print(terminal.paint('bold', headline(terminal.t, view)));
  }

  /** For a person, whenever it has changed or they press Enter; for a pipe, only once. */
  #showMenu(actions: ActionId[]): void {
    const terminal = this.#terminal;
    if (this.#lastMenu !== '' && !terminal.interactive) return;
    const menu = menuText(terminal.t, actions, this.#game.farm.place.rules);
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
}
