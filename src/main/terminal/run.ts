import { GAMES } from '#shared/games';
import { loadTexts, TEXTS } from '#shared/texts/index';
import { languageFlag, systemLanguage } from './invocation';
import { EXIT, Stop, Terminal } from './terminal';

/** Plays the command in `args`, and gives its exit code. */
export function runTerminal(args: string[]): Promise<number> {
  return withTerminal(args, async (terminal) => {
    const { runCommand } = await import('./program');
    return runCommand(terminal, args);
  });
}

/** Says in one line why there is no window, and offers the games here. */
export function runWithoutWindow(args: string[], why: 'noDisplay' | 'noElectron'): Promise<number> {
  return withTerminal(args, async (terminal) => {
    const { runMenu } = await import('./menu');
    terminal.note(terminal.t.common.terminal[why]);
    return runMenu(terminal);
  });
}

async function withTerminal(
  args: string[],
  play: (terminal: Terminal) => Promise<void>,
): Promise<number> {
  await Promise.all(GAMES.map(loadTexts));
  const terminal = new Terminal(TEXTS[languageFlag(args) ?? systemLanguage()]);
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no failure.
    if (error.code === 'EPIPE') process.exit(0);
    terminal.noteRefusal({
      code: 'file.cannotWrite',
      details: { fault: 'other', reason: error.code ?? error.message },
    });
    process.exit(EXIT.refused);
  });

  try {
    await play(terminal);
    return 0;
  } catch (error) {
    if (error instanceof Stop) {
      terminal.note(error.message);
      return error.exitCode;
    }
    terminal.noteRefusal({ code: 'unexpected', details: { message: String(error) } });
    return EXIT.refused;
  } finally {
    await terminal.close();
  }
}
