import { createInterface, type Interface } from 'node:readline';
import { styleText } from 'node:util';
import type { Refusal, Result } from '#shared/result';
import { explain, type Texts } from '#shared/texts/index';

export const EXIT = { refused: 1, wrongCall: 2 } as const;

/** Ends a command with one sentence and an exit code. */
export class Stop extends Error {
  readonly exitCode: number;

  constructor(sentence: string, exitCode: number) {
    super(sentence);
    this.exitCode = exitCode;
  }
}

/** The player's terminal: its streams and its language. */
export class Terminal {
  readonly t: Texts;
  readonly interactive = process.stdin.isTTY === true;
  #input: { reader: Interface; lines: AsyncIterator<string>; ended: boolean } | undefined;

  constructor(t: Texts) {
    this.t = t;
  }

  /** A result, to standard output. */
  print(text: string): void {
    process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
  }

  /** A notice or an error, to standard error. */
  note(text: string): void {
    process.stderr.write(`${text}\n`);
  }

  noteRefusal(refusal: Refusal): void {
    this.note(explain(this.t, refusal));
  }

  paint(style: Parameters<typeof styleText>[0], text: string): string {
    return process.stdout.isTTY && !process.env.NO_COLOR ? styleText(style, text) : text;
  }

  /** The value, or the end of the command: a file or a move was refused. */
  must<T>(result: Result<T>): T {
    if (result.ok) return result.value;
    throw new Stop(explain(this.t, result.refusal), EXIT.refused);
  }

  /** The value, or the end of the command: `flag` was given wrongly. */
  mustParse<T>(flag: string, result: Result<T>): T {
    if (result.ok) return result.value;
    throw new Stop(`${flag}: ${explain(this.t, result.refusal)}`, EXIT.wrongCall);
  }

  /** The next line typed or piped in, trimmed, or nothing at the end of input. */
  async readLine(prompt: string): Promise<string | undefined> {
    if (!this.#input) {
      const output = this.interactive ? process.stderr : undefined;
      const reader = createInterface({ input: process.stdin, output, crlfDelay: Infinity });
      const input = { reader, lines: reader[Symbol.asyncIterator](), ended: false };
      reader.once('close', () => (input.ended = true));
      this.#input = input;
    }
    if (this.interactive && !this.#input.ended) {
      this.#input.reader.setPrompt(prompt);
      this.#input.reader.prompt();
    }
    const line = await this.#input.lines.next();
    return line.done ? undefined : line.value.trim();
  }

  /** `readLine` for a game's prompt. A person may mean something by a blank line; a script does not. */
  async readCommand(): Promise<string | undefined> {
    const line = await this.readLine('> ');
    return line === '' && !this.interactive ? this.readCommand() : line;
  }

  /** Lets go of the input, and waits until the output has been written. */
  async close(): Promise<void> {
    this.#input?.reader.close();
    for (const stream of [process.stdout, process.stderr]) {
      await new Promise((written) => stream.write('', written));
    }
  }
}
