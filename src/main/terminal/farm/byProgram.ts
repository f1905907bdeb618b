// The farm as a program plays it.
import {
  advise,
  farmView,
  legalMoves,
  profitAt,
  toCoins,
  type GameManager,
} from '#engines/farm/index';
import { yearDays } from '#shared/farm/calendar';
import { plotName } from '#shared/farm/grid';
import { ok } from '#shared/result';
import type { Position, ProgramGame } from '../byProgram';
import type { Terminal } from '../terminal';
import { runErrand, type PlayOptions } from './errands';
import { contextOf, parseLine } from './parse';
import { isErrand, lineOf } from './verbs';

export function farmByProgram(
  terminal: Terminal,
  game: GameManager,
  options: PlayOptions,
): ProgramGame {
  return {
    position: () => positionOf(game),
    async answer(line) {
      const parsed = parseLine(line, contextOf(terminal.t.language, game));
      if (!parsed.ok) return parsed;
      const request = parsed.value;
      if (!isErrand(request)) {
        const played = game.play(request);
        return played.ok
          ? ok({ events: played.value.events, report: played.value.report })
          : played;
      }
      if (request.type === 'quit') return ok({ quit: true });
      if (request.type === 'advise') {
        return ok({ advice: advise(game.farm.toState()).map(({ command }) => lineOf(command)) });
      }
      const done = await runErrand(terminal, game, request, options);
      return done.ok ? ok({}) : done;
    },
  };
}

/** Classic has no year of its own, so for a program it is done when a year of Seasons would be. */
function positionOf(game: GameManager): Position {
  const { farm } = game;
  const view = farmView(game);
  const { animals, crops, stock } = farm.toState();
  const closing = farm.firstYear?.worth.at(-1);
  const plots = view.plots.map((plot, index) => ({ name: plotName(index), ...plot }));
  return {
    outcome: view.day > yearDays(view) ? 'done' : view.failed ? 'lost' : null,
    score: closing === undefined ? view.profit : toCoins(profitAt(view, closing)),
    moves: legalMoves(farm).map(lineOf),
    // The seed would tell the weather and the orders to come.
    state: { ...view, seed: undefined, animals, crops, stock, plots: view.homestead && plots },
  };
}
