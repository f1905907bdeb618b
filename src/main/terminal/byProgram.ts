// "Playing by program": every game loop speaks this under `--format json`.
import type { Refusal, Result } from '#shared/result';
import { explain } from '#shared/texts/index';
import { EXIT, Stop, type Terminal } from './terminal';

/** A game as a program sees it. */
export interface Position {
  outcome: 'won' | 'lost' | 'done' | null;
  /** More is better. */
  score: number;
  /** Lines that are legal now and move the game on. Never empty while there is no outcome. */
  moves: string[];
  /** What the player can see, and nothing hidden. */
  state: object;
}

/** What a line gives beside the position. */
interface Answer {
  /** The best bot's next lines. */
  advice?: string[];
  /** The loop ends once this line is answered. */
  quit?: true;
  /** Any other key, such as a game's events, is printed too. */
  [key: string]: unknown;
}

export interface ProgramGame {
  position(): Position;
  /** Plays a line that is not blank. It must print nothing to standard output. */
  answer(line: string): Result<Answer> | Promise<Result<Answer>>;
}

/**
 * Prints one line of JSON at the start, and one after each line of input.
 * @param strict the first refusal ends the game, once its line is printed
 */
export async function playByProgram(
  terminal: Terminal,
  game: ProgramGame,
  { strict = false } = {},
): Promise<void> {
  function print(refusal?: Refusal, answer?: Answer): void {
    const worded = refusal ? { ...refusal, message: explain(terminal.t, refusal) } : null;
    terminal.print(JSON.stringify({ refusal: worded, ...game.position(), ...answer }));
  }

  print();
  for (;;) {
    const line = await terminal.readLine('');
    if (line === undefined) return;
    const answered = line === '' ? undefined : await game.answer(line);
    if (answered?.ok === false) {
      print(answered.refusal);
      if (strict) throw new Stop(explain(terminal.t, answered.refusal), EXIT.refused);
    } else {
      print(undefined, answered?.value);
      if (answered?.value.quit) return;
    }
  }
}
