import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PRINT_FILES } from '#files/heroes/printJob';
import type { PrintJob } from '#shared/heroes/printing';
import { ok, refuse, type Result } from '#shared/result';
import { runInElectron } from '../electron';

/** Only Chromium can lay the pages out, so Electron is started for that, with no window. */
export async function pdfOf(job: PrintJob): Promise<Result<Uint8Array>> {
  const folder = await mkdtemp(join(tmpdir(), 'triptych-'));
  try {
    await writeFile(join(folder, PRINT_FILES.job), JSON.stringify(job));
    const switches = [`--print-folder=${folder}`, '--ozone-platform=headless', '--log-level=3'];
    const run = runInElectron({ switches }, ['ignore', 'ignore', 'pipe']);
    if (!run) return refuse('heroes.pdfNeedsElectron', {});
    if (run.status === 0) return ok(await readFile(join(folder, PRINT_FILES.pdf)));
    const reason = run.stderr.trim().split('\n').at(-1) || String(run.signal ?? run.status);
    return refuse('heroes.pdfFailed', { reason });
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
