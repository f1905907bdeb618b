import { app, clipboard } from 'electron';
import { safeFileName } from '#files/fileName';
import { exportHeroes } from '#files/heroes/exports';
import { printJobOf } from '#files/heroes/printJob';
import { nameIn, type Hero, type Roster } from '#shared/heroes/hero';
import { MAX_PARTY_SIZE } from '#shared/heroes/limits';
import { paperIn, type Paper, type Printout } from '#shared/heroes/printing';
import { loadCharacterTexts } from '#shared/heroes/texts/character/index';
import { CANCELLED, ok, refuse, type Result } from '#shared/result';
import { exportFile, type Extension } from '../dialogs';
import { texts } from '../language';
import { notify } from '../notices';
import { mainWindow } from '../window';
import { makePdf, sendToPrinter } from './pdf';

const FORMATS = { md: 'markdown', csv: 'csv', json: 'json' } as const;
const NO_HERO = refuse('heroes.noHero', {});

export async function exportPdf(
  heroes: readonly Hero[],
  paper: Paper,
  printout: Printout = 'sheets',
): Promise<Result> {
  const { language, heroes: words } = texts();
  const job = printJobOf({ language, paper, printout }, heroes);
  if (!job.ok) return job;
  const draw = (): Promise<Uint8Array> => {
    // More than a party takes seconds.
    if (heroes.length > MAX_PARTY_SIZE) notify(words.exports.printing(heroes.length));
    return makePdf(job.value);
  };
  const kind = printout === 'sheets' ? undefined : words.exports.printouts[printout];
  return saveAs(heroes, 'pdf', draw, kind);
}

/** The dialog takes a moment to open, in which a second Ctrl+P would ask for another. */
let printing = false;

export async function print(heroes: readonly Hero[]): Promise<Result> {
  if (printing) return CANCELLED;
  const paper = paperIn(app.getLocaleCountryCode());
  const job = printJobOf({ language: texts().language, paper, printout: 'sheets' }, heroes);
  if (!job.ok) return job;
  printing = true;
  return sendToPrinter(job.value, mainWindow()).finally(() => (printing = false));
}

export async function exportWritten(
  { heroes, houseRules }: Roster,
  extension: keyof typeof FORMATS,
): Promise<Result> {
  const t = await loadCharacterTexts(texts().language);
  const options = { houseRules, spreadsheet: t.language };
  return saveAs(heroes, extension, () => exportHeroes(FORMATS[extension], t, heroes, options));
}

export async function copyAsText(heroes: readonly Hero[]): Promise<Result> {
  if (heroes.length === 0) return NO_HERO;
  const t = await loadCharacterTexts(texts().language);
  await clipboard.writeText(exportHeroes('text', t, heroes));
  notify(t.heroes.exports.copied);
  return ok();
}

/** `kind` goes into the file's name, so that a hero's cards do not replace the hero's sheet. */
async function saveAs(
  heroes: readonly Hero[],
  extension: Extension,
  content: () => string | Promise<Uint8Array>,
  kind?: string,
): Promise<Result> {
  const [first] = heroes;
  if (!first) return NO_HERO;
  const t = texts();
  const whose =
    heroes.length === 1 ? safeFileName(nameIn(t.language, first.name)) : t.common.games.heroes;
  const name = kind ? `${whose} - ${kind}` : whose;
  const request = { title: t.heroes.exports.title, name, extensions: [extension] };
  const saved = await exportFile(request, async () => ok(await content()));
  return saved.ok ? ok() : saved;
}
