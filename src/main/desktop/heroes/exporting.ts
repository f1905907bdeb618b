import { clipboard } from 'electron';
import { sheetOf } from '#engines/heroes/index';
import { safeFileName } from '#files/fileName';
import { exportHeroes } from '#files/heroes/exports';
import { nameIn, type Hero, type Roster } from '#shared/heroes/hero';
import { MAX_PARTY_SIZE, MAX_SHEETS_A_PDF } from '#shared/heroes/limits';
import type { Paper } from '#shared/heroes/views';
import { ok, refuse, type Result } from '#shared/result';
import { exportFile, type Extension } from '../dialogs';
import { texts } from '../language';
import { notify } from '../notices';
import { printSheets } from './pdf';

const FORMATS = { md: 'markdown', csv: 'csv', json: 'json' } as const;
const NO_HERO = refuse('heroes.noHero', {});

export async function exportPdf(heroes: readonly Hero[], paper: Paper): Promise<Result> {
  if (heroes.length > MAX_SHEETS_A_PDF) {
    return refuse('heroes.tooManySheets', { count: heroes.length, max: MAX_SHEETS_A_PDF });
  }
  const job = { language: texts().language, paper, sheets: heroes.map(sheetOf) };
  return saveAs(heroes, 'pdf', () => {
    // More than a party takes seconds.
    if (heroes.length > MAX_PARTY_SIZE) notify(texts().heroes.exports.printing(heroes.length));
    return printSheets(job);
  });
}

export function exportWritten(
  { heroes, houseRules }: Roster,
  extension: keyof typeof FORMATS,
): Promise<Result> {
  const t = texts();
  const options = { houseRules, spreadsheet: t.language };
  return saveAs(heroes, extension, () => exportHeroes(FORMATS[extension], t, heroes, options));
}

export async function copyAsText(heroes: readonly Hero[]): Promise<Result> {
  if (heroes.length === 0) return NO_HERO;
  await clipboard.writeText(exportHeroes('text', texts(), heroes));
  notify(texts().heroes.exports.copied);
  return ok();
}

async function saveAs(
  heroes: readonly Hero[],
  extension: Extension,
  content: () => string | Promise<Uint8Array>,
): Promise<Result> {
  const [first] = heroes;
  if (!first) return NO_HERO;
  const t = texts();
  const name =
    heroes.length === 1 ? safeFileName(nameIn(t.language, first.name)) : t.common.games.heroes;
  const request = { title: t.heroes.exports.title, name, extensions: [extension] };
  const saved = await exportFile(request, async () => ok(await content()));
  return saved.ok ? ok() : saved;
}
