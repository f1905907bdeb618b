import { BrowserWindow } from 'electron';
import type { PrintJob } from '#shared/heroes/views';
import { pageUrl } from '../pages';
import { SECURE_PREFERENCES } from '../security';

/** Draws the sheets in a hidden window, which has no bridge, and prints it. */
export async function printSheets(job: PrintJob): Promise<Uint8Array> {
  const window = new BrowserWindow({ show: false, webPreferences: SECURE_PREFERENCES });
  try {
    await window.loadURL(pageUrl('heroes/print/index.html'));
    // JSON is an expression, so a name can only ever arrive as a string.
    await window.webContents.executeJavaScript(`drawSheets(${JSON.stringify(job)})`);
    return await window.webContents.printToPDF({
      pageSize: job.paper,
      printBackground: true,
      margins: { top: 0, right: 0, bottom: 0, left: 0 },
    });
  } finally {
    window.destroy();
  }
}
