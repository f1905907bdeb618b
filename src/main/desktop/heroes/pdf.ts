import { BrowserWindow, type WebContents } from 'electron';
import type { PrintJob } from '#shared/heroes/printing';
import { CANCELLED, ok, refuse, type Result } from '#shared/result';
import { pageUrl } from '../pages';
import { SECURE_PREFERENCES } from '../security';

/** Draws the job in a hidden window, which has no bridge, and lends that page to `use`. */
async function withPages<T>(
  job: PrintJob,
  use: (page: WebContents) => Promise<T>,
  parent?: BrowserWindow,
): Promise<T> {
  const window = new BrowserWindow({ show: false, parent, webPreferences: SECURE_PREFERENCES });
  try {
    await window.loadURL(pageUrl('heroes/print/index.html'));
    // JSON is an expression, so a name can only ever arrive as a string.
    await window.webContents.executeJavaScript(`drawPages(${JSON.stringify(job)})`);
    return await use(window.webContents);
  } finally {
    if (!window.isDestroyed()) window.destroy();
  }
}

export function makePdf(job: PrintJob): Promise<Uint8Array> {
  const margins = { top: 0, right: 0, bottom: 0, left: 0 };
  return withPages(job, (page) =>
    page.printToPDF({ pageSize: job.paper, printBackground: true, margins }),
  );
}

/** Shows the system's print dialog. */
export function sendToPrinter(job: PrintJob, parent: BrowserWindow): Promise<Result> {
  // With no options, Electron 41 on Linux shows no dialog.
  const options = {
    pageSize: job.paper,
    printBackground: true,
    margins: { marginType: 'none' },
  } as const;
  const print = (page: WebContents): Promise<Result> =>
    new Promise((resolve) =>
      page.print(options, (printed, reason) => {
        if (printed) resolve(ok());
        else resolve(/cancel/i.test(reason) ? CANCELLED : refuse('heroes.notPrinted', { reason }));
      }),
    );
  return withPages(job, print, parent);
}
