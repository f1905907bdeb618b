import { existsSync } from 'node:fs';
import { LANGUAGES, languageOf, type Language } from '#shared/language';

export const COMMANDS = [
  'battle',
  'command',
  'replay',
  'odds',
  'sweep',
  'farm',
  'heroes',
  'raid',
  'outpost',
  'help',
];
export const TERMINAL_FLAGS = ['--help', '-h', '--version', '-V'];

/** The arguments that are neither flags nor the value of `--lang`: a command, or files. */
export function wordsOf(args: string[]): string[] {
  return args.filter((arg, index) => !arg.startsWith('-') && args[index - 1] !== '--lang');
}

/** Whether the arguments are for the terminal. Anything else opens the window. */
export function wantsTerminal(args: string[]): boolean {
  const [first] = wordsOf(args);
  if (args.some((arg) => TERMINAL_FLAGS.includes(arg))) return true;
  // The window would ignore a wrong language; the terminal says what is wrong with it.
  if (args.some((arg) => /^--lang(=|$)/.test(arg)) && !languageFlag(args)) return true;
  if (first === undefined) return false;
  // A bare word that names no file is a mistyped command, which the terminal can say.
  return COMMANDS.includes(first) || !(/[./\\]/.test(first) || existsSync(first));
}

/** Read ahead of the other flags, since mistakes in them are reported in this language. */
export function languageFlag(args: string[]): Language | undefined {
  return LANGUAGES.find((language) =>
    args.some(
      (arg, index) =>
        arg === `--lang=${language}` || (arg === '--lang' && args[index + 1] === language),
    ),
  );
}

export function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return languageOf(
    LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale,
  );
}
