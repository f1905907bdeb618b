export const terminalEn = {
  description: 'Three games in one. With no command, or with a saved file, opens the window.',
  /** Replacements for the English words in commander's help. */
  helpWords: {} as Record<string, string>,
  flags: {
    lang: 'the language (default: the system’s)',
    help: 'show this help',
    version: 'show the version',
    seed: 'any text of 1 to 64 characters; the same seed repeats the game',
    format: 'the form of the output',
    out: 'the file to write; with no --format, its extension decides what it holds',
    force: 'write even over a save of another kind or of a newer version',
  },
  oneOf: (description: string, choices: readonly string[]) =>
    `${description}: ${choices.join(', ')}`,
  byDefault: (description: string, value: string) => `${description} (default: ${value})`,
  unknownFlag: (flag: string) => `There is no flag ${flag}.`,
  unknownCommand: (command: string) => `There is no command or file “${command}”.`,
  flagNeedsValue: (flag: string) => `The flag ${flag} needs a value.`,
  missingArgument: (name: string) => `The argument ${name} is missing.`,
  tooManyArguments: 'There are too many arguments. Put a value with spaces in quotes.',
  wrongCall: 'These arguments do not go together.',
  didYouMean: (suggestion: string) => `Did you mean ${suggestion}?`,
  seeHelp: 'Add --help to see what is accepted.',
  savedTo: (path: string) => `Saved to ${path}`,
  backedUpAs: (path: string) => `The save that was there is kept as ${path}`,
  cannotWriteType: (extension: string, known: string[]) =>
    `This command cannot write a .${extension} file. It writes .${known.join(', .')}.`,
  freshSeed: (seed: string) => `Seed: ${seed}`,
  noDisplay: 'There is no display, so Triptych plays in the terminal.',
  noElectron:
    'The window needs Electron: install it beside Triptych with “npm install electron”. Meanwhile, the games play here.',
  menu: { prompt: 'Choose a game: ', quit: 'Quit' },
};
