import { randomBytes } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import {
  access,
  mkdir,
  open,
  readdir,
  readFile,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import pRetry from 'p-retry';
import type { DiskFault } from '#shared/common/refusals';
import { ok, refuse, type Refused, type Result } from '#shared/result';

export const MAX_FILE_MEGABYTES = 16;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;

/** A long export comes in pieces, so that it is never in memory whole. */
export type Content = string | Uint8Array | Iterable<string>;

const FAULTS: Record<string, DiskFault> = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EISDIR: 'folder',
  EACCES: 'denied',
  EPERM: 'denied',
  EBUSY: 'locked',
  EEXIST: 'blocked',
  EROFS: 'denied',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  ENAMETOOLONG: 'name',
  ERR_INVALID_ARG_VALUE: 'name',
};

/** Adds the file's name to a refusal, so that its sentence says which file is meant. */
export function aboutFile<R extends Result<unknown>>(path: string, result: R): R {
  return result.ok ? result : { ...result, refusal: { ...result.refusal, file: basename(path) } };
}

function reasonOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

function diskRefusal(code: 'file.cannotRead' | 'file.cannotWrite', error: unknown): Refused {
  const reason = reasonOf(error);
  return refuse(code, { fault: FAULTS[reason] ?? 'other', reason });
}

const NOT_A_FILE = { code: 'EISDIR' };

const TEMPORARY_NAME = /^\.triptych-[0-9a-f]{12}\.tmp$/;
/** No write that is still going on has left its file alone for this long. */
const ABANDONED_MS = 60_000;

/** On Windows a virus scanner or an indexer holds a file for a moment, with any of these errors. */
const HELD = ['EBUSY', 'EPERM', 'EACCES'];

/** Tries for most of a second to get at a file that another program is holding. */
async function patiently<T>(operation: () => Promise<T>): Promise<T> {
  try {
    return await pRetry(operation, {
      retries: 5,
      minTimeout: 25,
      shouldRetry: ({ error }) => HELD.includes(reasonOf(error)),
    });
  } catch (error) {
    throw reasonOf(error) === 'EPERM' ? { code: 'EBUSY' } : error;
  }
}

/** Reads a whole file. One past the limit is refused by its size, without being read. */
export async function readBytes(path: string): Promise<Result<Buffer>> {
  try {
    const stats = await patiently(() => stat(path));
    // A pipe or a device has no size to check, and may never end.
    if (!stats.isFile()) return aboutFile(path, diskRefusal('file.cannotRead', NOT_A_FILE));
    if (stats.size > MAX_FILE_BYTES) {
      return aboutFile(path, refuse('file.tooLarge', { megabytes: MAX_FILE_MEGABYTES }));
    }
    return ok(await patiently(() => readFile(path)));
  } catch (error) {
    return aboutFile(path, diskRefusal('file.cannotRead', error));
  }
}

/** The names in one of the app's own folders. One that has not been made yet is empty. */
export async function listOwnFolder(path: string): Promise<Result<string[]>> {
  try {
    return ok(await readdir(path));
  } catch (error) {
    if (FAULTS[reasonOf(error)] === 'missing') return ok([]);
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
    await patiently(() => rename(temporary, target));
    await flushFolder(dirname(target));
    await clearAbandoned(dirname(target));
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
    // Both mean that a file stands where a folder should be.
    const cause = reasonOf(error) === 'ENOTDIR' ? { code: 'EEXIST' } : error;
    return aboutFile(path, diskRefusal('file.cannotWrite', cause));
  }
  return writeSafely(path, data);
}

async function writeAndFlush(path: string, data: Content, like?: Stats): Promise<void> {
  const file = await open(path, 'wx', like?.mode);
  try {
    // The umask has taken bits away. Some disks, such as a FAT stick, have no modes to set.
    if (like) await file.chmod(like.mode).catch(() => undefined);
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
  await folder?.close().catch(() => undefined);
}

/** Removes the temporary files that kills have left in a folder, as far as it can. */
async function clearAbandoned(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  const paths = names.filter((name) => TEMPORARY_NAME.test(name)).map((name) => join(folder, name));
  await Promise.allSettled(
    paths.map(async (path) => {
      if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path);
    }),
  );
}
