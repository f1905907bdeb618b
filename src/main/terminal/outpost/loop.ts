// The game loop of a raid and of a year, for a person and for a program.
import { openFile, toFileText, type FileFormat } from '#files/format';
import { ok, refuse, type Result } from '#shared/result';
import { playByProgram, type Position } from '../byProgram';
import { saveOutput } from '../output';
import type { Terminal } from '../terminal';

export interface Reply<Game> {
  /** The game after the line, if the line has changed it. */
  game?: Game;
  /** For a person. Worded only when asked for, since a program has no use for it. */
  text?: () => string;
  /** For a program. */
  answer?: { advice?: string[]; preview?: object };
}

export interface LoopFlags {
  format: string;
  force?: boolean;
}

export interface Playable<Game> {
  format: FileFormat<Game>;
  opening(game: Game): string;
  position(game: Game): Position;
  answer(game: Game, line: string): Result<Reply<Game>>;
  isOver(game: Game): boolean;
  /** When a person has played it to its end. */
  onOver?(game: Game): Promise<void>;
}

export async function runLoop<Game>(
  terminal: Terminal,
  playable: Playable<Game>,
  first: Game,
  flags: LoopFlags,
): Promise<void> {
  const { format } = playable;
  let game = first;

  async function save(path: string): Promise<Result<Reply<Game>>> {
    const text = toFileText(format, game);
    const replacement = { holds: format, force: flags.force };
    const saved = text.ok ? await saveOutput(terminal, path, text.value, replacement) : text;
    return saved.ok ? ok({}) : saved;
  }

  async function load(path: string): Promise<Result<Reply<Game>>> {
    const opened = await openFile(format, path);
    if (!opened.ok) return opened;
    game = opened.value;
    terminal.note(terminal.t.outpost.raid.terminal.loaded(path));
    return ok({ text: () => playable.opening(game) });
  }

  async function answer(line: string): Promise<Result<Reply<Game>>> {
    const [, verb, path] = /^(save|load)(?:\s+(.*))?$/i.exec(line) ?? [];
    if (verb && !path) return refuse('outpost.needsFile', {});
    if (verb && path) return verb.toLowerCase() === 'save' ? save(path) : load(path);
    const reply = playable.answer(game, line);
    if (reply.ok) game = reply.value.game ?? game;
    return reply;
  }

  if (flags.format === 'json') {
    return playByProgram(terminal, {
      position: () => playable.position(game),
      async answer(line) {
        if (isQuit(line)) return ok({ quit: true });
        const reply = await answer(line);
        return reply.ok ? ok(reply.value.answer ?? {}) : reply;
      },
    });
  }

  terminal.print(playable.opening(game));
  if (playable.isOver(game)) return;
  for (;;) {
    const line = await terminal.readCommand();
    if (line === undefined || isQuit(line)) return;
    const reply = await answer(line || 'status');
    if (!reply.ok) terminal.noteRefusal(reply.refusal);
    else if (reply.value.text) terminal.print(reply.value.text());
    if (reply.ok && reply.value.game && playable.isOver(game)) await playable.onOver?.(game);
  }
}

function isQuit(line: string): boolean {
  return line.toLowerCase() === 'quit';
}
