// The page behind a PDF. The main process calls `drawPages`, then prints.
import type { PrintJob } from '#shared/heroes/printing';

// Whatever this file imported outright would also be loaded at every launch of the app.
const drawPages = async (job: PrintJob): Promise<void> => (await import('./draw')).drawPages(job);

Object.assign(window, { drawPages });
