import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Result } from '#shared/result';
import { writeOwnFile } from './disk';
import type { FileFormat } from './format';
import { inHome } from './home';
import { readSnapshot, type Snapshot } from './snapshot';

export const MAX_BACKUPS = 30;

export interface Backup<T> extends Snapshot<T> {
  time: number;
}

/** The latest earlier states of one game, a file each, named by their time. */
export class Backups<T> {
  readonly #format: FileFormat<T>;
  readonly #folder: string;

  constructor(format: FileFormat<T>) {
    this.#format = format;
    this.#folder = inHome('backups', format.game);
  }

  async add(snapshotText: string): Promise<Result> {
    const earlier = await this.#times();
    // Always the newest, even if the clock has been put back.
    const time = Math.max(Date.now(), (earlier[0] ?? 0) + 1);
    const written = await writeOwnFile(this.#pathOf(time), snapshotText);
    if (written.ok) {
      for (const old of earlier.slice(MAX_BACKUPS - 1))
        await rm(this.#pathOf(old), { force: true });
    }
    return written;
  }

  read(time: number): Promise<Result<Snapshot<T>>> {
    return readSnapshot(this.#format, this.#pathOf(time));
  }

  /** The backups that open, newest first. */
  async list(): Promise<Backup<T>[]> {
    const backups: Backup<T>[] = [];
    for (const time of await this.#times()) {
      const snapshot = await this.read(time);
      if (snapshot.ok) backups.push({ ...snapshot.value, time });
    }
    return backups;
  }

  async #times(): Promise<number[]> {
    const names = await readdir(this.#folder).catch(() => []);
    return names
      .filter((name) => name === `${parseInt(name)}.${this.#format.game}`)
      .map((name) => parseInt(name))
      .sort((a, b) => b - a);
  }

  #pathOf(time: number): string {
    return join(this.#folder, `${time}.${this.#format.game}`);
  }
}
