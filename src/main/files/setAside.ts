import { renameSync } from 'node:fs';
import { basename } from 'node:path';
import type { Refusal } from '#shared/result';

/** One of the app's own files that could not be used, and the name it now has. */
export interface SetAside {
  refusal: Refusal;
  keptAs: string;
}

/** Moves a file out of the way instead of writing over it. Gives the name that it ends up with. */
export function setAside(path: string): string {
  const keptAs = `${path}.${Date.now()}.kept`;
  try {
    renameSync(path, keptAs);
    return basename(keptAs);
  } catch {
    return basename(path);
  }
}

export function isMissingFile({ code, details }: Refusal): boolean {
  return code === 'file.cannotRead' && details.fault === 'missing';
}
