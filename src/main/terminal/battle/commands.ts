import type { Command } from 'commander';
import { drawRaces, playBattle } from '#engines/battle/match';
import { battleFormat } from '#files/battle/format';
import { keepLog } from '#files/battle/logFolder';
import { logText } from '#files/battle/logText';
import { writeSafely } from '#files/disk';
import { openFile } from '#files/format';
import { setupOf } from '#shared/battle/figures';
import { LOG_FORMATS, type LogFormat } from '#shared/battle/log';
import { RACES_OF, SIDES, type Matchup } from '#shared/battle/races';
import { ok } from '#shared/result';
import { freshSeed } from '#shared/seed';
import { choiceOption, formatOption, outOption, seedOption } from '../options';
import type { Terminal } from '../terminal';
import { addOddsCommand } from './odds';

interface BattleFlags extends Partial<Matchup> {
  seed?: string;
  format: LogFormat;
  out?: string;
}

export function addBattleCommands(program: Command, terminal: Terminal): void {
  const texts = terminal.t.battle.terminal;
  const battle = program.command('battle').description(texts.battle);
  battle.addOption(seedOption(terminal));
  for (const side of SIDES) {
    const flag = { flags: `--${side} <RACE>`, description: texts[side], choices: RACES_OF[side] };
    battle.addOption(choiceOption(terminal, flag));
  }
  battle
    .addOption(formatOption(terminal, LOG_FORMATS))
    .addOption(outOption(terminal))
    .action((flags: BattleFlags) => play(terminal, flags));

  program
    .command('replay <FILE>')
    .description(texts.replay)
    .addOption(formatOption(terminal, LOG_FORMATS))
    .action(async (file: string, { format }: { format: LogFormat }) => {
      const log = terminal.must(await openFile(battleFormat, file));
      terminal.print(terminal.must(logText(log, format, terminal.t)));
    });

  addOddsCommand(program, terminal);
}

async function play(terminal: Terminal, flags: BattleFlags): Promise<void> {
  const { t } = terminal;
  const { seed = freshSeed(), format, out } = flags;
  const log = playBattle(setupOf(drawRaces(seed, flags)), seed);
  const text = terminal.must(logText(log, format, t));

  // Saved first, since a reader that closes the pipe ends the command; printed even if that failed.
  const saved = out === undefined ? await keepLog(log, t) : await saveTo(out, text);
  terminal.print(text);
  if (flags.seed === undefined) terminal.note(t.common.terminal.freshSeed(seed));
  for (const path of terminal.must(saved)) terminal.note(t.common.terminal.savedTo(path));
}

async function saveTo(path: string, text: string): ReturnType<typeof keepLog> {
  const written = await writeSafely(path, text);
  return written.ok ? ok([path]) : written;
}
