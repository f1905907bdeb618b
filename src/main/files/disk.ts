import { randomBytes } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import {
  access,
  mkdir,
  open,
  readFile,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { DiskFault } from '#shared/common/refusals';
import { ok, refuse, type Refused, type Result } from '#shared/result';

export const MAX_FILE_MEGABYTES = 16;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;

/** A long export comes in pieces, so that it is never in memory whole. */
type Content = string | Uint8Array | Iterable<string>;

const FAULTS: Record<string, DiskFault> = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EISDIR: 'folder',
  EACCES: 'denied',
  EPERM: 'denied',
  EROFS: 'denied',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  ENAMETOOLONG: 'name',
  ERR_INVALID_ARG_VALUE: 'name',
};

/** Adds the file's name to a refusal, so that its sentence says which file is meant. */
export function aboutFile<T>(path: string, result: Result<T>): Result<T> {
  return result.ok ? result : { ok: false, refusal: { ...result.refusal, file: basename(path) } };
}

function diskRefusal(code: 'file.cannotRead' | 'file.cannotWrite', error: unknown): Refused {
  const reason = (error as NodeJS.ErrnoException).code ?? String(error);
  return refuse(code, { fault: FAULTS[reason] ?? 'other', reason });
}

const NOT_A_FILE = { code: 'EISDIR' };

/** Reads a whole file. One past the limit is refused by its size, without being read. */
export async function readBytes(path: string): Promise<Result<Buffer>> {
  try {
    const stats = await stat(path);
    // A pipe or a device has no size to check, and may never end.
    if (!stats.isFile()) return aboutFile(path, diskRefusal('file.cannotRead', NOT_A_FILE));
    if (stats.size > MAX_FILE_BYTES) {
      return aboutFile(path, refuse('file.tooLarge', { megabytes: MAX_FILE_MEGABYTES }));
    }
    return ok(await readFile(path));
  } catch (error) {
    return aboutFile(path, diskRefusal('file.cannotRead', error));
  }
}

/**
 * Leaves the old file or the new one, whole, whatever happens on the way.
 * write-file-atomic is not used because it ignores a short write, which is how a disk fills up:
 * it would rename the cut-off copy over the good file.
 */
export async function writeSafely(path: string, data: Content): Promise<Result> {
  // A link is followed, or saving would replace the link and leave its file stale.
  const target = await realpath(path).catch(() => path);
  const temporary = join(dirname(target), `.triptych-${randomBytes(6).toString('hex')}.tmp`);
  try {
    const old = await stat(target).catch(() => undefined);
    if (old && !old.isFile()) return aboutFile(path, diskRefusal('file.cannotWrite', NOT_A_FILE));
    // A rename would go straight through a file that its owner made read-only.
    if (old) await access(target, constants.W_OK);
    await writeAndFlush(temporary, data, old);
    await rename(temporary, target);
    await flushFolder(dirname(target));
    return ok();
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    return aboutFile(path, diskRefusal('file.cannotWrite', error));
  }
}

/** `writeSafely` for the app's own folders, which are made when first needed. */
export async function writeOwnFile(path: string, data: Content): Promise<Result> {
  try {
    await mkdir(dirname(path), { recursive: true });
  } catch (error) {
    return aboutFile(path, diskRefusal('file.cannotWrite', error));
  }
  return writeSafely(path, data);
}

async function writeAndFlush(path: string, data: Content, like?: Stats): Promise<void> {
  const file = await open(path, 'wx', like?.mode);
  try {
    await writeFile(file, data);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Makes the rename survive a power cut. Windows cannot flush a folder, so a failure is ignored. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path, 'r').catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}
