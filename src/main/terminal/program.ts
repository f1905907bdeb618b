import { Command, CommanderError } from 'commander';
import { LANGUAGES } from '#shared/language';
import type { Texts } from '#shared/texts/index';
import { version } from '../../../package.json';
import { addBattleCommands } from './battle/commands';
import { addFarmCommands } from './farm/commands';
import { addHeroesCommands } from './heroes/commands';
import { choiceOption } from './options';
import { addRaidCommand } from './outpost/raidCommand';
import { addYearCommand } from './outpost/yearCommand';
import { EXIT, Stop, type Terminal } from './terminal';

/** Runs one `triptych` command. A failure is thrown as a `Stop`. */
export async function runCommand(terminal: Terminal, args: string[]): Promise<void> {
  try {
    await makeProgram(terminal).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // commander also throws once it has shown the help or the version.
    if (error.exitCode !== 0) throw new Stop(reword(terminal.t, error), EXIT.wrongCall);
  }
}

function makeProgram(terminal: Terminal): Command {
  const { description, flags, helpWords } = terminal.t.common.terminal;
  const translate = (word: string): string => helpWords[word] ?? word;
  const program = new Command('triptych')
    .description(description)
    .version(version, '-V, --version', flags.version)
    .helpOption('-h, --help', flags.help)
    .helpCommand('help [COMMAND]', flags.help)
    .addOption(
      choiceOption(terminal, { flags: '--lang <L>', description: flags.lang, choices: LANGUAGES }),
    )
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: translate,
      styleOptionText: translate,
      styleSubcommandText: translate,
      optionDescription: (option) => option.description,
    });
  addBattleCommands(program, terminal);
  addFarmCommands(program, terminal);
  addHeroesCommands(program, terminal);
  addRaidCommand(program, terminal);
  addYearCommand(program, terminal);
  return program;
}

/** commander's errors are English only, but each has a code and quotes what was wrong. */
function reword(t: Texts, { code, message }: CommanderError): string {
  const texts = t.common.terminal;
  const quoted = /'(.*)'/.exec(message)?.[1] ?? '';
  const suggestion = /\(Did you mean (?:one of )?(.*)\?\)/.exec(message)?.[1];
  const causes: Record<string, string> = {
    'commander.unknownOption': texts.unknownFlag(quoted),
    'commander.unknownCommand': texts.unknownCommand(quoted),
    'commander.optionMissingArgument': texts.flagNeedsValue(quoted.replace(/ <.*/, '')),
    'commander.missingArgument': texts.missingArgument(quoted),
    'commander.excessArguments': texts.tooManyArguments,
  };
  const advice = suggestion ? texts.didYouMean(suggestion) : texts.seeHelp;
  return `${causes[code] ?? texts.wrongCall} ${advice}`;
}
