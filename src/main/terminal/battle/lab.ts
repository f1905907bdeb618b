import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { oddsAsCsv, oddsAsJson, oddsAsText } from '#files/battle/oddsText';
import { sweepAsCsv, sweepAsJson, sweepAsText } from '#files/battle/oddsText';
import { figuresIn, type Edits } from '#shared/battle/figures';
import { readSweep } from '#shared/battle/forms';
import { LOG_FORMATS, type LogFormat } from '#shared/battle/log';
import { MAX_BATTLES, USUAL_BATTLES } from '#shared/battle/odds';
import type { OddsRun, Progress, SweepRun } from '#shared/battle/odds';
import { RACES_OF, type Matchup } from '#shared/battle/races';
import { Crew } from '#workers/battle/crew';
import { runOdds, runSweep, type Watcher } from '#workers/battle/experiments';
import { battleThread } from '#workers/battle/threads';
import { countOption, formatOption, seedOf, seedOption } from '../options';
import { EXIT, Stop, type Terminal } from '../terminal';
import { editOption, editsOf, raceOption, readFigureId } from './options';

const MAX_WORKERS = 64;

const ODDS = { text: oddsAsText, json: oddsAsJson, csv: (run: OddsRun) => oddsAsCsv(run) };
const SWEEP = { text: sweepAsText, json: sweepAsJson, csv: (run: SweepRun) => sweepAsCsv(run) };

interface LabFlags {
  battles: number;
  seed?: string;
  workers: number;
  format: LogFormat;
  set?: Edits;
}

export function addLabCommands(program: Command, terminal: Terminal): void {
  const words = terminal.t.battle.terminal;
  addLabOptions(program.command('odds').description(words.odds), terminal).action(
    (flags: LabFlags) => printOdds(terminal, flags),
  );
  addLabOptions(program.command('sweep <FIGURE> <FROM> <TO>').description(words.sweep), terminal)
    .addOption(raceOption(terminal, 'light'))
    .addOption(raceOption(terminal, 'dark'))
    .action((figure: string, from: string, to: string, flags: LabFlags & Partial<Matchup>) =>
      printSweep(terminal, { figure, from, to }, flags),
    );
}

function addLabOptions(command: Command, terminal: Terminal): Command {
  const words = terminal.t.battle.terminal;
  return command
    .addOption(
      countOption(terminal, {
        flags: '--battles <N>',
        description: words.battles,
        max: MAX_BATTLES,
        fallback: USUAL_BATTLES,
      }),
    )
    .addOption(seedOption(terminal))
    .addOption(editOption(terminal))
    .addOption(
      countOption(terminal, {
        flags: '--workers <K>',
        description: words.workers,
        max: MAX_WORKERS,
        fallback: Math.min(availableParallelism(), MAX_WORKERS),
      }),
    )
    .addOption(formatOption(terminal, LOG_FORMATS));
}

async function printOdds(terminal: Terminal, flags: LabFlags): Promise<void> {
  const edits = editsOf(terminal, flags);
  const asked = { edits, seed: seedOf(terminal, flags), battles: flags.battles };
  const run = await onCrew<OddsRun>(terminal, flags, (crew, watch) => runOdds(crew, asked, watch));
  terminal.print(ODDS[flags.format](run, terminal.t));
}

async function printSweep(
  terminal: Terminal,
  range: { figure: string; from: string; to: string },
  flags: LabFlags & Partial<Matchup>,
): Promise<void> {
  const { t } = terminal;
  const figure = terminal.mustParse('FIGURE', readFigureId(range.figure));
  const owner = <Race extends string>(races: readonly Race[]): Race | undefined =>
    races.find((race) => figure.startsWith(race));
  const { light = owner(RACES_OF.light), dark = owner(RACES_OF.dark) } = flags;
  if (!light || !dark) {
    throw new Stop(t.battle.terminal.needsRace(light ? '--dark' : '--light'), EXIT.wrongCall);
  }
  const matchup = { light, dark };
  if (!figuresIn(matchup).some(({ id }) => id === figure)) {
    throw new Stop(t.battle.terminal.notInMatchup(figure), EXIT.wrongCall);
  }
  const edits = Object.fromEntries(Object.entries(flags.set ?? {}).map(([id, n]) => [id, `${n}`]));
  const seed = seedOf(terminal, flags);
  const form = { ...range, figure, matchup, edits, seed, battles: String(flags.battles) };
  const asked = terminal.mustParse('sweep', readSweep(form, t.language));
  const run = await onCrew<SweepRun>(terminal, flags, (crew, watch) =>
    runSweep(crew, asked, watch),
  );
  terminal.print(SWEEP[flags.format](run, t));
}

/** Runs an experiment on threads, and shows how far it has got. */
async function onCrew<Run extends Progress>(
  { t }: Terminal,
  { workers }: LabFlags,
  experiment: (crew: Crew, watch: Watcher<Run>) => Promise<Run>,
): Promise<Run> {
  const { stderr } = process;
  const crew = new Crew(Array.from({ length: workers }, battleThread));
  try {
    return await experiment(crew, (soFar) => {
      if (stderr.isTTY) stderr.write(`\r${t.format.percent(soFar().share)}`);
    });
  } finally {
    if (stderr.isTTY) stderr.write('\r      \r');
    crew.stop();
  }
}
