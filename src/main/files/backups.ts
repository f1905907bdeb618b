import { readFile, rm } from 'node:fs/promises';
import type { Game } from '#shared/games';
import { ok, type Result } from '#shared/result';
import { listOwnFolder, writeOwnFile } from './disk';
import type { FileFormat } from './format';
import { inHome } from './home';
import { readSnapshot, type Snapshot } from './snapshot';

export const MAX_BACKUPS = 30;

export interface Backup<T> extends Snapshot<T> {
  time: number;
}

function pathOf(game: Game, time: number, shelf: string): string {
  return inHome('backups', shelf, `${time}.${game}`);
}

/** Newest first. */
function timesOf(game: Game, names: string[]): number[] {
  return names
    .filter((name) => name === `${parseInt(name)}.${game}`)
    .map((name) => parseInt(name))
    .sort((a, b) => b - a);
}

/** Keeps a game's text as its newest backup, unless it is that already. Gives the backup's path. */
export async function addBackup(
  game: Game,
  text: string,
  shelf: string = game,
): Promise<Result<string>> {
  // Without the list, the new backup could take the name of an earlier one.
  const names = await listOwnFolder(inHome('backups', shelf));
  if (!names.ok) return names;
  const earlier = timesOf(game, names.value);
  const [newest = 0] = earlier;
  const newestText = await readFile(pathOf(game, newest, shelf), 'utf8').catch(() => undefined);
  if (newestText === text) return ok(pathOf(game, newest, shelf));

  // Always the newest, even if the clock has been put back.
  const path = pathOf(game, Math.max(Date.now(), newest + 1), shelf);
  const written = await writeOwnFile(path, text);
  if (!written.ok) return written;
  // One that cannot be removed now is tried again next time, and stands in nobody's way.
  await Promise.allSettled(
    earlier.slice(MAX_BACKUPS - 1).map((old) => rm(pathOf(game, old, shelf))),
  );
  return ok(path);
}

/** The latest earlier states of one game, a file each, named by their time. */
export class Backups<T> {
  readonly #format: FileFormat<T>;
  readonly #shelf: string;

  constructor(format: FileFormat<T>, shelf: string = format.game) {
    this.#shelf = shelf;
    this.#format = format;
  }

  async add(snapshotText: string): Promise<Result> {
    const added = await addBackup(this.#format.game, snapshotText, this.#shelf);
    return added.ok ? ok() : added;
  }

  read(time: number): Promise<Result<Snapshot<T>>> {
    return readSnapshot(this.#format, pathOf(this.#format.game, time, this.#shelf));
  }

  /** The backups that open, newest first. */
  async list(): Promise<Backup<T>[]> {
    const backups: Backup<T>[] = [];
    for await (const backup of this.#thatOpen()) backups.push(backup);
    return backups;
  }

  async newest(): Promise<Backup<T> | undefined> {
    return (await this.#thatOpen().next()).value;
  }

  async *#thatOpen(): AsyncGenerator<Backup<T>, undefined> {
    const names = await listOwnFolder(inHome('backups', this.#shelf));
    for (const time of timesOf(this.#format.game, names.ok ? names.value : [])) {
      const snapshot = await this.read(time);
      if (snapshot.ok) yield { ...snapshot.value, time };
    }
  }
}
