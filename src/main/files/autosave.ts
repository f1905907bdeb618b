import { rm } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import pLimit from 'p-limit';
import { ok, type Refusal, type Result } from '#shared/result';
import { Backups } from './backups';
import { writeOwnFile } from './disk';
import { encodeFile, toFileText, type FileFormat } from './format';
import { inHome } from './home';
import { isMissingFile, setAside, type SetAside } from './setAside';
import { readSnapshot, withOrigin, type Snapshot } from './snapshot';

const BACKUP_EVERY_MS = 3 * 60_000;
const RETRY_MS = 3_000;
/** A write waits this long, so that the window has the processor while it draws the move. */
const DRAWING_MS = 25;

/** Keeps a game in the app's own folder after every change, and backs it up now and then. */
export class Autosave<T> {
  readonly backups: Backups<T>;
  readonly #format: FileFormat<T>;
  readonly #path: string;
  readonly #onTrouble: (refusal: Refusal | undefined) => void;
  readonly #inTurn = pLimit(1);
  #latest: Snapshot<T> | undefined;
  #written: Snapshot<T> | undefined;
  /** The file holds a game that could not be read at the start, and is nowhere else yet. */
  #holdsUnread = false;
  #retry: NodeJS.Timeout | undefined;
  #lastBackupTime = Date.now();

  /**
   * @param onTrouble hears why writing has begun to fail, and hears nothing when it works again
   * @param shelf keeps this apart from the game's document, and its backups too
   */
  constructor(
    format: FileFormat<T>,
    onTrouble: (refusal: Refusal | undefined) => void,
    shelf?: string,
  ) {
    this.backups = new Backups(format, shelf);
    this.#format = format;
    this.#path = inHome('autosave', `${shelf ?? 'current'}.${format.game}`);
    this.#onTrouble = onTrouble;
  }

  /** Where the player was. If the autosave cannot be used, the last backup stands in. */
  async recover(): Promise<{ snapshot?: Snapshot<T>; setAside?: SetAside }> {
    const saved = await readSnapshot(this.#format, this.#path);
    if (saved.ok) return { snapshot: (this.#latest = this.#written = saved.value) };
    if (isMissingFile(saved.refusal)) return {};
    const kept = setAside(this.#path, saved.refusal);
    this.#holdsUnread = !kept.keptAs;
    const backup = await this.backups.newest();
    if (!backup) return { setAside: kept };
    const snapshot = { value: backup.value, origin: { ...backup.origin, unsaved: true } };
    if (kept.keptAs) this.keep(snapshot);
    return { snapshot, setAside: kept };
  }

  /** Returns at once. Changes that come faster than the disk are merged into one write. */
  keep(snapshot: Snapshot<T>): void {
    // A copy, so that a value changed in place still counts as a change.
    this.#latest = { ...snapshot };
    void this.flush();
  }

  /** There is no longer a game to come back to. */
  clear(): Promise<void> {
    this.#latest = this.#written = undefined;
    return this.#inTurn(async () => {
      if (!this.#holdsUnread) await rm(this.#path).catch(() => undefined);
    });
  }

  /** Resolves when the newest state has been written, or with the reason why it has not. */
  flush(): Promise<Result> {
    return this.#attempt(async () => {
      if (this.#latest === this.#written) return ok();
      await pause(DRAWING_MS);
      return this.#write(encodeFile);
    });
  }

  /** Before quitting: the file may be gone since it was written, and was not read back then. */
  rewrite(): Promise<Result> {
    return this.#attempt(() => this.#write(toFileText));
  }

  async backUp({ value, origin }: Snapshot<T>): Promise<Result> {
    this.#lastBackupTime = Date.now();
    const text = toFileText(withOrigin(this.#format, origin), value);
    return text.ok ? this.backups.add(text.value) : text;
  }

  #attempt(write: () => Promise<Result>): Promise<Result> {
    return this.#inTurn(async () => {
      const written = await write();
      const wasFailing = this.#retry !== undefined;
      clearTimeout(this.#retry);
      this.#retry = written.ok ? undefined : setTimeout(() => this.flush(), RETRY_MS).unref();
      if (wasFailing === written.ok) this.#onTrouble(written.ok ? undefined : written.refusal);
      return written;
    });
  }

  async #write(textOf: typeof toFileText): Promise<Result> {
    const snapshot = this.#latest;
    if (!snapshot) return ok();
    this.#written = undefined;
    const text = textOf(withOrigin(this.#format, snapshot.origin), snapshot.value);
    if (!text.ok) return text;
    const free = this.#holdsUnread ? await this.#rescueUnread() : ok();
    const written = free.ok ? await writeOwnFile(this.#path, text.value) : free;
    if (!written.ok) return written;
    this.#written = snapshot;
    if (Date.now() - this.#lastBackupTime >= BACKUP_EVERY_MS) await this.backUp(snapshot);
    return written;
  }

  /** Puts the game that was out of reach at the start among the backups. */
  async #rescueUnread(): Promise<Result> {
    const unread = await readSnapshot(this.#format, this.#path);
    const rescued = unread.ok ? await this.backUp(unread.value) : unread;
    if (!rescued.ok && !isMissingFile(rescued.refusal)) {
      if (!setAside(this.#path, rescued.refusal).keptAs) return rescued;
    }
    this.#holdsUnread = false;
    return ok();
  }
}
