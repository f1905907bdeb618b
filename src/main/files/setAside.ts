import { renameSync } from 'node:fs';
import { basename } from 'node:path';
import type { Refusal } from '#shared/result';

/** One of the app's own files that could not be used. */
export interface SetAside {
  refusal: Refusal;
  /** The name that it now has. With none it is still in its place, and must not be written over. */
  keptAs?: string;
}

/** Moves a damaged file out of the way. One that is only out of reach for now stays where it is. */
export function setAside(path: string, refusal: Refusal): SetAside {
  if (isOutOfReach(refusal)) return { refusal };
  const keptAs = `${path}.${Date.now()}.kept`;
  try {
    renameSync(path, keptAs);
    return { refusal, keptAs: basename(keptAs) };
  } catch {
    return { refusal };
  }
}

export function isMissingFile({ code, details }: Refusal): boolean {
  return code === 'file.cannotRead' && details.fault === 'missing';
}

/** The file could not be read just now, and may be perfectly sound. */
export function isOutOfReach({ code, details }: Refusal): boolean {
  return code === 'file.cannotRead' && ['locked', 'other'].includes(details.fault);
}
