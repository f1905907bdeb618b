import type { Command } from 'commander';
import { drawRaces, playBattle } from '#engines/battle/index';
import { battleFormat } from '#files/battle/format';
import { keepLog } from '#files/battle/logFolder';
import { logText } from '#files/battle/logText';
import { openLog } from '#files/battle/openLog';
import { setupOf } from '#shared/battle/figures';
import { LOG_FORMATS, type LogFormat } from '#shared/battle/log';
import { RACES_OF, SIDES, type Matchup } from '#shared/battle/races';
import { freshSeed } from '#shared/seed';
import { choiceOption, formatOption, seedOption } from '../options';
import { addOutputOptions, saveOutput } from '../output';
import type { Terminal } from '../terminal';
import { addOddsCommand } from './odds';

interface BattleFlags extends Partial<Matchup> {
  seed?: string;
  format: LogFormat;
  out?: string;
  force?: boolean;
}

const EXTENSIONS = { txt: 'text', battle: 'json', json: 'json', csv: 'csv' } as const;

export function addBattleCommands(program: Command, terminal: Terminal): void {
  const texts = terminal.t.battle.terminal;
  const battle = program.command('battle').description(texts.battle);
  battle.addOption(seedOption(terminal));
  for (const side of SIDES) {
    const flag = { flags: `--${side} <RACE>`, description: texts[side], choices: RACES_OF[side] };
    battle.addOption(choiceOption(terminal, flag));
  }
  addOutputOptions(battle, terminal, LOG_FORMATS, EXTENSIONS).action((flags: BattleFlags) =>
    play(terminal, flags),
  );

  program
    .command('replay <FILE>')
    .description(texts.replay)
    .addOption(formatOption(terminal, LOG_FORMATS))
    .action(async (file: string, { format }: { format: LogFormat }) => {
      const log = terminal.must(await openLog(file));
      terminal.print(terminal.must(logText(log, format, terminal.t)));
    });

  addOddsCommand(program, terminal);
}

async function play(terminal: Terminal, flags: BattleFlags): Promise<void> {
  const { t } = terminal;
  const { seed = freshSeed(), format, out, force } = flags;
  const log = playBattle(setupOf(drawRaces(seed, flags)), seed);
  const text = terminal.must(logText(log, format, t));
  if (flags.seed === undefined) terminal.note(t.common.terminal.freshSeed(seed));

  // Saved first, since a reader that closes the pipe ends the command; printed even if that failed.
  if (out === undefined) {
    const kept = await keepLog(log, t);
    terminal.print(text);
    for (const path of terminal.must(kept)) terminal.note(t.common.terminal.savedTo(path));
  } else {
    const holds = format === 'json' ? battleFormat : undefined;
    const saved = await saveOutput(terminal, out, text, { holds, force });
    terminal.print(text);
    terminal.must(saved);
  }
}
