// Writing to a path that the player named, where one of their saves may already be.
import { ok, refuse, type Result } from '#shared/result';
import { addBackup } from './backups';
import { aboutFile } from './disk';
import { readSavedFile, type FileFormat, type SavedFile } from './format';
import { toJson } from './json';
import { isOutOfReach } from './setAside';
import type { Origin } from './snapshot';

export interface Replacement {
  /** The kind of save that is being written, if it is a save at all. */
  holds?: Pick<FileFormat<unknown>, 'game' | 'kind' | 'version'>;
  /** The player has agreed to replace whatever is there. */
  force?: boolean;
}

/**
 * Refuses to replace a save of another kind or of a newer version, and backs up any that it allows
 * to be replaced. Gives the backup's path.
 */
export async function makeWay(
  path: string,
  { holds, force = false }: Replacement,
): Promise<Result<string | undefined>> {
  const old = await readSavedFile(path);
  if (!old.ok) return isOutOfReach(old.refusal) && !force ? old : ok(undefined);
  const { game, json } = old.value;
  const isNewer = Number((json as { version?: unknown }).version) > (holds?.version ?? Infinity);
  const { kind } = json as { kind?: unknown };
  const isAlike = game === holds?.game && (!holds.kind || kind === holds.kind);
  if (!force && (!isAlike || isNewer)) {
    return aboutFile(path, refuse('file.wouldReplace', { game, isNewer: isAlike }));
  }
  const backup = await addBackup(game, asBackup(old.value));
  if (backup.ok) return backup;
  return force ? ok(undefined) : aboutFile(path, refuse('file.noBackup', {}));
}

function asBackup({ path, json, fingerprint }: SavedFile): string {
  const origin: Origin = { file: { path, fingerprint }, unsaved: false };
  const { format, version } = json as Record<string, unknown>;
  // In the order of the window's own backups, so that the same game is not kept twice.
  return toJson(Object.assign({ format, version, origin }, json, { origin }));
}
