import type { Command } from 'commander';
import { drawRaces, playBattle } from '#engines/battle/index';
import { battleFormat } from '#files/battle/format';
import { keepLog } from '#files/battle/logFolder';
import { logText } from '#files/battle/logText';
import { openLog } from '#files/battle/openLog';
import { setupOf, type Edits } from '#shared/battle/figures';
import { LOG_FORMATS, type LogFormat } from '#shared/battle/log';
import type { Matchup } from '#shared/battle/races';
import { formatOption, seedOf, seedOption } from '../options';
import { addOutputOptions, saveOutput } from '../output';
import type { Terminal } from '../terminal';
import { addCommanding } from './commanding';
import { addLabCommands } from './lab';
import { editOption, editsOf, raceOption } from './options';

interface BattleFlags extends Partial<Matchup> {
  seed?: string;
  set?: Edits;
  format: LogFormat;
  out?: string;
  force?: boolean;
}

const EXTENSIONS = { txt: 'text', battle: 'json', json: 'json', csv: 'csv' } as const;

export function addBattleCommands(program: Command, terminal: Terminal): void {
  const texts = terminal.t.battle.terminal;
  const battle = program
    .command('battle')
    .description(texts.battle)
    .addOption(seedOption(terminal))
    .addOption(raceOption(terminal, 'light'))
    .addOption(raceOption(terminal, 'dark'))
    .addOption(editOption(terminal));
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

  addCommanding(program, terminal);
  addLabCommands(program, terminal);
}

async function play(terminal: Terminal, flags: BattleFlags): Promise<void> {
  const { t } = terminal;
  const { format, out, force } = flags;
  const edits = editsOf(terminal, flags);
  const seed = seedOf(terminal, flags);
  const log = playBattle(setupOf(drawRaces(seed, flags), edits), seed);
  const text = terminal.must(logText(log, format, t));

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
