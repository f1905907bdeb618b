import { GAMES } from '#shared/games';
import { runCommand } from './program';
import type { Terminal } from './terminal';

/** Offers the games until the player quits. With nobody to ask, plays one battle. */
export async function runMenu(terminal: Terminal): Promise<void> {
  if (!terminal.interactive) return runCommand(terminal, ['battle']);

  const { games, terminal: texts } = terminal.t.common;
  const entries = GAMES.map((game, index) => `${index + 1}. ${games[game]}`);
  for (;;) {
    terminal.print(['', ...entries, `0. ${texts.menu.quit}`].join('\n'));
    const answer = (await terminal.readLine(texts.menu.prompt))?.toLowerCase();
    if (
      answer === undefined ||
      ['0', 'q', 'quit', texts.menu.quit.toLowerCase()].includes(answer)
    ) {
      return;
    }
    const game = GAMES.find((id, index) =>
      [String(index + 1), id, games[id].toLowerCase()].includes(answer),
    );
    if (game) await runCommand(terminal, [game]);
    else {
      const choices = [...GAMES.map((_, index) => String(index + 1)), '0'];
      terminal.noteRefusal({ code: 'choice.unknown', details: { text: answer, choices } });
    }
  }
}
