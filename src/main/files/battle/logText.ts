import { outcomeOf } from '#engines/battle/index';
import { STATISTICS, type FinishedLog, type LogFormat } from '#shared/battle/log';
import { HP_DECIMALS, Narrator } from '#shared/battle/narrator';
import { editLines } from '#shared/battle/texts/phrases';
import { ok, type Result } from '#shared/result';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';
import { toCsv, type CsvOptions } from '../csv';
import { toFileText } from '../format';
import { battleFormat } from './format';

/** A finished battle as it is printed or saved. The JSON is the same in every language. */
export function logText(
  log: FinishedLog,
  format: LogFormat,
  t: Texts,
  csv?: CsvOptions,
): Result<string> {
  if (format === 'json') return toFileText(battleFormat, log);
  return ok(format === 'csv' ? asCsv(log, csv) : asProse(log, t));
}

const CSV_COLUMNS = [
  'round',
  'actor',
  'action',
  'ability',
  'target',
  'damage',
  'targetHp',
  'died',
] as const;

function asCsv({ moves }: FinishedLog, options?: CsvOptions): string {
  const rows = moves.map((move, index) => [index + 1, ...CSV_COLUMNS.map((key) => move[key])]);
  return toCsv([['move', ...CSV_COLUMNS], ...rows], options);
}

function asProse(log: FinishedLog, t: Texts): string {
  const { log: texts, statistics: headings } = t.battle;
  const narrator = new Narrator(t, log.units);
  const width = String(log.moves.length).length + 2;
  const moves = log.moves.flatMap((move, index) => [
    ...(move.round === log.moves[index - 1]?.round ? [] : ['', texts.round(move.round)]),
    `${String(index + 1).padStart(width)}. ${narrator.sentence(move)}`,
  ]);

  const { winner, survivors, statistics } = outcomeOf(log);
  const rows = statistics.map((row) => [
    narrator.name(row.id),
    ...STATISTICS.map((key) => t.format.number(row[key], HP_DECIMALS)),
  ]);
  return [
    ...heading(log, t),
    ...moves,
    '',
    ...(log.yielded && log.command ? [texts.yields(log.setup[log.command.side])] : []),
    `${narrator.result(winner)}. ${texts.summary(log.moves.at(-1)?.round ?? 0, log.moves.length, survivors)}`,
    '',
    table([[headings.unit, ...STATISTICS.map((key) => headings[key])], ...rows]),
    '',
  ].join('\n');
}

function heading({ setup, seed, command }: FinishedLog, t: Texts): string[] {
  const { log, matchup } = t.battle;
  const edits = editLines(t, setup.edits).map((line) => `  ${line}`);
  return [
    matchup(setup),
    // A seed may come from someone else's file, and must not steer the terminal or fake a line.
    t.common.terminal.freshSeed(seed.replace(/[\p{Cc}\u2028\u2029]/gu, '\ufffd')),
    ...(command ? [log.commanded(setup[command.side], command.opponent)] : []),
    ...(edits.length > 0 ? [`${log.editedRules}:`, ...edits] : []),
  ];
}
