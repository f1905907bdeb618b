import { Option } from 'commander';
import { parseWholeNumber } from '#shared/numbers';
import { ok, refuse, type Result } from '#shared/result';
import { checkSeed, freshSeed, isPadded } from '#shared/seed';
import type { Terminal } from './terminal';

interface Flag {
  /** As in the help: `--count <N>`. */
  flags: string;
  description: string;
}

/** A flag whose value is read by `parse`. A refusal is a wrong call, worded for the player. */
export function parsedOption<T>(
  terminal: Terminal,
  { flags, description }: Flag,
  parse: (text: string) => Result<T>,
  fallback?: T,
): Option {
  const { byDefault } = terminal.t.common.terminal;
  const help = fallback === undefined ? description : byDefault(description, String(fallback));
  const option = new Option(flags, help).default(fallback);
  return option.argParser((text) => terminal.mustParse(option.long ?? flags, parse(text)));
}

export function choiceOption(
  terminal: Terminal,
  {
    flags,
    description,
    choices,
    fallback,
  }: Flag & { choices: readonly string[]; fallback?: string },
): Option {
  return parsedOption(
    terminal,
    { flags, description: terminal.t.common.terminal.oneOf(description, choices) },
    (text) => {
      const choice = text.trim().toLowerCase();
      return choices.includes(choice) ? ok(choice) : refuse('choice.unknown', { text, choices });
    },
    fallback,
  );
}

export function countOption(
  terminal: Terminal,
  flag: Flag & { max: number; fallback?: number },
): Option {
  return parsedOption(
    terminal,
    flag,
    (text) => parseWholeNumber(text, terminal.t.language, 1, flag.max),
    flag.fallback,
  );
}

export function seedOption(terminal: Terminal): Option {
  const description = terminal.t.common.terminal.flags.seed;
  return parsedOption(terminal, { flags: '--seed <S>', description }, (seed) => {
    if (isPadded(seed)) terminal.note(terminal.t.common.seed.padded(seed));
    return checkSeed(seed);
  });
}

/** The seed that was given, or a fresh one, which the player is told. */
export function seedOf(terminal: Terminal, flags: { seed?: string }): string {
  const seed = flags.seed ?? freshSeed();
  if (flags.seed === undefined) terminal.note(terminal.t.common.terminal.freshSeed(seed));
  return seed;
}

/** `--format`, whose first choice is the default. */
export function formatOption(terminal: Terminal, choices: readonly string[]): Option {
  const description = terminal.t.common.terminal.flags.format;
  return choiceOption(terminal, {
    flags: '--format <F>',
    description,
    choices,
    fallback: choices[0],
  });
}
