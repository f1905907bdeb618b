// Electron with no window and no display, started by `triptych heroes` to make one PDF.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, Menu } from 'electron';
import { PRINT_FILES } from '#files/heroes/printJob';
import type { PrintJob } from '#shared/heroes/printing';
import { declareScheme, servePages } from '../pages';
import { lockDownPages } from '../security';
import { makePdf } from './pdf';

/** Must run before `ready`. `built` is the folder of the built main process. */
export function printForTerminal(folder: string, built: string): void {
  app.disableHardwareAcceleration();
  // The window may be open too, and holds the usual folder.
  app.setPath('userData', join(folder, 'chromium'));
  // Electron would quit as the hidden window closes, before the file is written.
  app.on('window-all-closed', () => undefined);
  // With no display, a window that has the default menu crashes Electron.
  Menu.setApplicationMenu(null);
  declareScheme();

  async function print(): Promise<void> {
    await app.whenReady();
    lockDownPages();
    servePages(join(built, '..', 'renderer'));
    const job = JSON.parse(await readFile(join(folder, PRINT_FILES.job), 'utf8')) as PrintJob;
    await writeFile(join(folder, PRINT_FILES.pdf), await makePdf(job));
  }

  print().then(
    () => app.exit(0),
    (error: unknown) => process.stderr.write(`${String(error)}\n`, () => app.exit(1)),
  );
}
