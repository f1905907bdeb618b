import * as z from 'zod';
import { ok, type Result } from '#shared/result';
import { aboutFile } from './disk';
import { checkFields } from './fields';
import { decodeFile, readSavedFile, type FileFormat } from './format';

const originSchema = z.object({
  /** The player's own file, and what it held when last read or written. */
  file: z.object({ path: z.string(), fingerprint: z.string() }).optional(),
  unsaved: z.boolean(),
});

export type Origin = z.infer<typeof originSchema>;

/** A game as the app keeps it for itself: an ordinary save, plus an `origin` key. */
export interface Snapshot<T> {
  value: T;
  origin: Origin;
}

export function withOrigin<T>(format: FileFormat<T>, origin: Origin): FileFormat<T> {
  return { ...format, encode: (value) => ({ origin, ...format.encode(value) }) };
}

export async function readSnapshot<T>(
  format: FileFormat<T>,
  path: string,
): Promise<Result<Snapshot<T>>> {
  const file = await readSavedFile(path);
  if (!file.ok) return file;
  const value = decodeFile(format, file.value);
  if (!value.ok) return value;
  const rest = checkFields(z.object({ origin: originSchema }), file.value.json);
  return rest.ok ? ok({ value: value.value, origin: rest.value.origin }) : aboutFile(path, rest);
}
