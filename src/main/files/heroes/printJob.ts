import { fullSheetOf, sheetOf } from '#engines/heroes/index';
import { isComplete } from '#shared/heroes/character/complete';
import type { Hero } from '#shared/heroes/hero';
import { MAX_PARTY_SIZE, MAX_SHEETS_A_PDF, MAX_CARDS_A_PDF } from '#shared/heroes/limits';
import type { PrintJob } from '#shared/heroes/printing';
import { sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';

export type PrintOrder = Omit<PrintJob, 'heroes'>;

/** The files through which the terminal hands a job to Electron, in a folder made for them. */
export const PRINT_FILES = { job: 'job.json', pdf: 'heroes.pdf' };

/** Refuses more heroes than a printout holds, before any of them is worked out. */
export function checkPrintCount({ printout }: PrintOrder, count: number): Result {
  if (count === 0) return refuse('heroes.noHero', {});
  if (printout === 'party' && count > MAX_PARTY_SIZE) {
    return refuse('heroes.partyFull', { max: MAX_PARTY_SIZE });
  }
  if (count <= MAX_SHEETS_A_PDF) return ok();
  return refuse('heroes.tooManySheets', { count, max: MAX_SHEETS_A_PDF });
}

export function printJobOf(order: PrintOrder, chosen: readonly Hero[]): Result<PrintJob> {
  const allowed = checkPrintCount(order, chosen.length);
  if (!allowed.ok) return allowed;
  const heroes = chosen.map((hero) => ({
    sheet: sheetOf(hero),
    full: isComplete(hero) ? fullSheetOf(hero) : undefined,
  }));
  if (order.printout === 'cards') {
    const count = sum(heroes.map(({ full }) => full?.spells.length ?? 0));
    if (count === 0) return refuse('heroes.noSpellsToPrint', {});
    if (count > MAX_CARDS_A_PDF)
      return refuse('heroes.tooManyCards', { count, max: MAX_CARDS_A_PDF });
  }
  return ok({ ...order, heroes });
}
