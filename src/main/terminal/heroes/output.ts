// Where the heroes go: to standard output, a written file or a PDF.
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { EXPORT_FORMATS, exportParts, type ExportFormat } from '#files/heroes/exports';
import { heroesFormat } from '#files/heroes/format';
import { checkPrintCount, printJobOf } from '#files/heroes/printJob';
import type { Hero } from '#shared/heroes/hero';
import { MAX_PARTY_SIZE, MAX_ROSTER_SIZE } from '#shared/heroes/limits';
import { PAPERS, PRINTOUTS, type Printout } from '#shared/heroes/printing';
import { loadCharacterTexts } from '#shared/heroes/texts/character/index';
import { choiceOption } from '../options';
import { addOutputOptions, saveOutput } from '../output';
import { EXIT, Stop, type Terminal } from '../terminal';
import { pdfOf } from './pdf';

export interface OutputFlags {
  count: number;
  level?: number;
  format: ExportFormat | 'pdf';
  out?: string;
  force?: boolean;
  /** In small letters. */
  paper?: string;
  printout?: Printout;
}

const EXTENSIONS = {
  heroes: 'json',
  json: 'json',
  csv: 'csv',
  md: 'markdown',
  txt: 'text',
  pdf: 'pdf',
} as const;

export function addHeroesOutput(command: Command, terminal: Terminal): Command {
  const words = terminal.t.heroes.terminal;
  const papers = PAPERS.map((paper) => paper.toLowerCase());
  const paper = { flags: '--paper <P>', description: words.paper, choices: papers };
  const printout = { flags: '--printout <K>', description: words.printout, choices: PRINTOUTS };
  return addOutputOptions(command, terminal, [...EXPORT_FORMATS, 'pdf'], EXTENSIONS)
    .addOption(choiceOption(terminal, paper))
    .addOption(choiceOption(terminal, printout));
}

export async function outputHeroes(
  terminal: Terminal,
  heroes: Iterable<Hero>,
  flags: OutputFlags,
): Promise<void> {
  const { t } = terminal;
  const { format, out, force } = flags;
  if (format === 'pdf') return savePdf(terminal, heroes, flags);
  const stray = (flags.paper && '--paper') ?? (flags.printout && '--printout');
  if (stray) throw new Stop(t.heroes.terminal.onlyForPdf(stray), EXIT.wrongCall);

  const withLevels = flags.level !== undefined;
  if (withLevels && (format === 'text' || format === 'markdown'))
    await loadCharacterTexts(t.language);
  const output = exportParts(format, t, heroes, { withLevels });
  if (out === undefined) return pipeline(output, process.stdout, { end: false });
  const holds = format === 'json' ? heroesFormat : undefined;
  terminal.must(await saveOutput(terminal, out, output, { holds, force }));
  if (holds && flags.count > MAX_ROSTER_SIZE) {
    terminal.note(t.heroes.terminal.tooManyToOpen(MAX_ROSTER_SIZE));
  }
}

async function savePdf(
  terminal: Terminal,
  heroes: Iterable<Hero>,
  flags: OutputFlags,
): Promise<void> {
  const { t } = terminal;
  const { out, force, count, printout = 'sheets' } = flags;
  if (out === undefined) throw new Stop(t.heroes.terminal.pdfNeedsOut, EXIT.wrongCall);
  const paper = PAPERS.find((each) => each.toLowerCase() === flags.paper) ?? 'A4';
  const order = { language: t.language, paper, printout };
  terminal.mustParse('--count', checkPrintCount(order, count));
  const job = terminal.must(printJobOf(order, [...heroes]));
  if (count > MAX_PARTY_SIZE) terminal.note(t.heroes.exports.printing(count));
  terminal.must(await saveOutput(terminal, out, terminal.must(await pdfOf(job)), { force }));
}
