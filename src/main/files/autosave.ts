import { setTimeout } from 'node:timers/promises';
import { ok, type Refusal, type Result } from '#shared/result';
import { Backups } from './backups';
import { writeOwnFile } from './disk';
import type { FileFormat } from './format';
import { inHome } from './home';
import { isMissingFile, setAside, type SetAside } from './setAside';
import { readSnapshot, snapshotText, type Snapshot } from './snapshot';

const BACKUP_EVERY_MS = 3 * 60_000;
/** A write waits this long, so that the window has the processor while it draws the move. */
const DRAWING_MS = 25;

/** Keeps a game in the app's own folder after every change, and backs it up now and then. */
export class Autosave<T> {
  readonly backups: Backups<T>;
  readonly #format: FileFormat<T>;
  readonly #path: string;
  readonly #onFailure: (refusal: Refusal) => void;
  /** The newest state that has not reached the disk yet. */
  #pending: Snapshot<T> | undefined;
  #writes: Promise<Result> = Promise.resolve(ok());
  #lastBackup = { time: Date.now(), text: '' };

  /** @param onFailure hears of the first failure, and again only after a success */
  constructor(format: FileFormat<T>, onFailure: (refusal: Refusal) => void) {
    this.backups = new Backups(format);
    this.#format = format;
    this.#path = inHome('autosave', `current.${format.game}`);
    this.#onFailure = onFailure;
  }

  /** Where the player was. An unusable autosave is set aside, and the last backup stands in. */
  async recover(): Promise<{ snapshot?: Snapshot<T>; setAside?: SetAside }> {
    const saved = await readSnapshot(this.#format, this.#path);
    if (saved.ok) return { snapshot: saved.value };
    if (isMissingFile(saved.refusal)) return {};
    const kept = { refusal: saved.refusal, keptAs: setAside(this.#path) };
    const [backup] = await this.backups.list();
    if (!backup) return { setAside: kept };
    const snapshot = { value: backup.value, origin: { ...backup.origin, unsaved: true } };
    this.keep(snapshot);
    return { snapshot, setAside: kept };
  }

  /** Returns at once. Changes that come faster than the disk are merged into one write. */
  keep(snapshot: Snapshot<T>): void {
    // A copy, so that `#write` can tell whether another change came while it was busy.
    this.#pending = { ...snapshot };
    void this.flush();
  }

  /** Resolves when the newest state is on disk, or with the reason why it is not. */
  flush(): Promise<Result> {
    this.#writes = this.#writes.then(async (before) => {
      const written = await this.#write();
      if (before.ok && !written.ok) this.#onFailure(written.refusal);
      return written;
    });
    return this.#writes;
  }

  async backUp(snapshot: Snapshot<T>): Promise<Result> {
    const text = snapshotText(this.#format, snapshot);
    return text.ok ? this.#addBackup(text.value) : text;
  }

  async #write(): Promise<Result> {
    if (!this.#pending) return ok();
    await setTimeout(DRAWING_MS);
    const snapshot = this.#pending;
    const text = snapshotText(this.#format, snapshot);
    if (!text.ok) return text;
    const written = await writeOwnFile(this.#path, text.value);
    if (!written.ok) return written;
    if (this.#pending === snapshot) this.#pending = undefined;
    if (Date.now() - this.#lastBackup.time >= BACKUP_EVERY_MS) await this.#addBackup(text.value);
    return written;
  }

  async #addBackup(text: string): Promise<Result> {
    if (text === this.#lastBackup.text) return ok();
    const added = await this.backups.add(text);
    if (added.ok) this.#lastBackup = { time: Date.now(), text };
    return added;
  }
}
