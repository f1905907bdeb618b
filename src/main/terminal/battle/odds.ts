import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { oddsAsCsv, oddsAsJson, oddsAsText } from '#files/battle/oddsText';
import { LOG_FORMATS, type LogFormat } from '#shared/battle/log';
import { MAX_BATTLES, USUAL_BATTLES, type OddsRun } from '#shared/battle/odds';
import { freshSeed } from '#shared/seed';
import { Crew } from '#workers/battle/crew';
import { runOdds } from '#workers/battle/experiments';
import { battleThread } from '#workers/battle/threads';
import { countOption, formatOption, seedOption } from '../options';
import type { Terminal } from '../terminal';

const MAX_WORKERS = 64;

const PRINTERS = { text: oddsAsText, json: oddsAsJson, csv: (run: OddsRun) => oddsAsCsv(run) };

interface OddsFlags {
  battles: number;
  seed?: string;
  workers: number;
  format: LogFormat;
}

export function addOddsCommand(program: Command, terminal: Terminal): void {
  const texts = terminal.t.battle.terminal;
  program
    .command('odds')
    .description(texts.odds)
    .addOption(
      countOption(terminal, {
        flags: '--battles <N>',
        description: texts.battles,
        max: MAX_BATTLES,
        fallback: USUAL_BATTLES,
      }),
    )
    .addOption(seedOption(terminal))
    .addOption(
      countOption(terminal, {
        flags: '--workers <K>',
        description: texts.workers,
        max: MAX_WORKERS,
        fallback: Math.min(availableParallelism(), MAX_WORKERS),
      }),
    )
    .addOption(formatOption(terminal, LOG_FORMATS))
    .action((flags: OddsFlags) => printOdds(terminal, flags));
}

async function printOdds(terminal: Terminal, flags: OddsFlags): Promise<void> {
  const { t } = terminal;
  const { battles, seed = freshSeed(), workers, format } = flags;
  if (flags.seed === undefined) terminal.note(t.common.terminal.freshSeed(seed));

  const { stderr } = process;
  const showProgress = (soFar: () => OddsRun): void => {
    if (stderr.isTTY) stderr.write(`\r${t.format.percent(soFar().share)}`);
  };
  const crew = new Crew(Array.from({ length: workers }, battleThread));
  try {
    const run = await runOdds(crew, { seed, battles, edits: {} }, showProgress);
    if (stderr.isTTY) stderr.write('\r      \r');
    terminal.print(PRINTERS[format](run, t));
  } finally {
    crew.stop();
  }
}
