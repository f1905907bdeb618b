import { EventEmitter } from 'node:events';
import { basename, dirname, parse } from 'node:path';
import pLimit from 'p-limit';
import { Autosave } from '#files/autosave';
import { aboutFile, readBytes, writeSafely } from '#files/disk';
import {
  decodeFile,
  fingerprintOf,
  toFileText,
  type FileFormat,
  type SavedFile,
} from '#files/format';
import { isMissingFile } from '#files/setAside';
import type { Origin, Snapshot } from '#files/snapshot';
import type { BackupView, DocumentView } from '#shared/common/contract';
import { CANCELLED, ok, type Result } from '#shared/result';
import { explain, type Texts } from '#shared/texts/index';
import { ask, chooseFileToSave } from './dialogs';
import { texts } from './language';
import { notify, reportSetAside } from './notices';
import { rememberFile } from './recentFiles';

interface DocumentKind<T> {
  format: FileFormat<T>;
  /** The game of a player who has none yet. */
  fresh(): T;
  /** One line that tells this state from the other backups, with no full stop. */
  summarize(value: T, t: Texts): string;
  /** Called when New, Open or Restore has put another game in place. */
  onReplaced(): void;
}

/** Says that some document's name or unsaved mark has changed. */
export const documentEvents = new EventEmitter<{ changed: [] }>();

/** A game with an editor's habits: autosaved always, and in the player's file only on Save. */
export class Document<T> {
  readonly #kind: DocumentKind<T>;
  readonly #autosave: Autosave<T>;
  /** One file operation at a time, or a slow Save would give its file to the game that came next. */
  readonly #inTurn = pLimit(1);
  #current: Snapshot<T>;
  #changes = 0;

  private constructor(kind: DocumentKind<T>, autosave: Autosave<T>, current: Snapshot<T>) {
    this.#kind = kind;
    this.#autosave = autosave;
    this.#current = current;
  }

  /** Returns to where the player was, or starts afresh. */
  static async resume<T>(kind: DocumentKind<T>): Promise<Document<T>> {
    const autosave = new Autosave(kind.format, (refusal) => {
      notify(texts().common.files.autosaveFailed(explain(texts(), refusal)), 'problem');
    });
    const { snapshot, setAside } = await autosave.recover();
    reportSetAside(setAside);
    const current = snapshot ?? { value: kind.fresh(), origin: { unsaved: false } };
    return new Document(kind, autosave, current);
  }

  get value(): T {
    return this.#current.value;
  }

  get view(): DocumentView {
    const { file, unsaved } = this.#current.origin;
    return { name: file && basename(file.path), unsaved };
  }

  /** Call after every move, with the new value unless it was changed in place. */
  changed(value: T = this.value): void {
    this.#changes++;
    this.#set(value, { ...this.#current.origin, unsaved: true });
  }

  /** New: puts an untitled game in place. */
  startAnew(value: T): Promise<Result> {
    return this.#inTurn(async () => {
      const free = await this.#settleUnsaved();
      return free.ok ? this.#replace(value, { unsaved: false }) : free;
    });
  }

  open(file: SavedFile): Promise<Result> {
    return this.#inTurn(() => this.#open(file));
  }

  save(): Promise<Result> {
    return this.#inTurn(() => this.#save());
  }

  saveAs(): Promise<Result> {
    return this.#inTurn(() => this.#saveAs());
  }

  /** Newest first. With `ofPath`, only the backups of that file. */
  async backups(ofPath?: string): Promise<BackupView[]> {
    return (await this.#autosave.backups.list())
      .filter(({ origin }) => ofPath === undefined || origin.file?.path === ofPath)
      .map(({ time, value, origin }) => ({
        time,
        summary: this.#kind.summarize(value, texts()),
        fileName: origin.file && basename(origin.file.path),
      }));
  }

  /** Needs no question: the game that it replaces becomes a backup in turn. */
  restore(time: number): Promise<Result> {
    return this.#inTurn(() => this.#restore(time));
  }

  flush(): Promise<Result> {
    return this.#inTurn(() => this.#autosave.flush());
  }

  async #open(file: SavedFile): Promise<Result> {
    const value = decodeFile(this.#kind.format, file);
    if (!value.ok) return value;
    const free = await this.#settleUnsaved();
    if (!free.ok) return free;
    // Answering Save may have just written the game to this very file.
    if (free.value === file.path) return ok();
    const { path, fingerprint } = file;
    await this.#replace(value.value, { file: { path, fingerprint }, unsaved: false });
    await this.#autosave.backUp(this.#current);
    return ok();
  }

  async #save(): Promise<Result> {
    const { file } = this.#current.origin;
    if (!file) return this.#saveAs();
    if (await changedOnDisk(file)) {
      const { files, actions } = texts().common;
      const answer = await ask(
        { message: files.changedOutside(basename(file.path)), detail: files.changedOutsideDetail },
        { saveAs: actions.saveAs, overwrite: files.overwrite },
      );
      if (answer !== 'overwrite') return answer ? this.#saveAs() : CANCELLED;
    }
    return this.#writeTo(file.path);
  }

  async #saveAs(): Promise<Result> {
    const { files, games } = texts().common;
    const { game } = this.#kind.format;
    const path = this.#current.origin.file?.path;
    const chosen = await chooseFileToSave({
      title: files.saveTitle,
      name: path ? parse(path).name : games[game],
      folder: path && dirname(path),
      extensions: [game],
    });
    return chosen.ok ? this.#writeTo(chosen.value.path) : chosen;
  }

  async #restore(time: number): Promise<Result> {
    const backup = await this.#autosave.backups.read(time);
    if (!backup.ok) return backup;
    const [then, now] = [backup.value.origin.file, this.#current.origin.file];
    const kept = this.#isBlank() ? ok() : await this.#autosave.backUp(this.#current);
    if (!kept.ok) return kept;
    return this.#replace(backup.value.value, {
      file: then?.path === now?.path ? now : then,
      unsaved: true,
    });
  }

  /** Save, Don't save or Cancel, if there is anything to lose. Gives the path, if it saved. */
  async #settleUnsaved(): Promise<Result<string | undefined>> {
    if (!this.#current.origin.unsaved) return ok(undefined);
    const { files, actions } = texts().common;
    const answer = await ask(
      { message: files.askSave(this.view.name ?? files.untitled), detail: files.askSaveDetail },
      { save: actions.save, discard: files.dontSave },
    );
    if (answer !== 'save') return answer ? ok(undefined) : CANCELLED;
    const saved = await this.#save();
    return saved.ok ? ok(this.#current.origin.file?.path) : saved;
  }

  async #replace(value: T, origin: Origin): Promise<Result> {
    if (!this.#isBlank()) await this.#autosave.backUp(this.#current);
    this.#changes++;
    this.#set(value, origin);
    this.#kind.onReplaced();
    return ok();
  }

  async #writeTo(path: string): Promise<Result> {
    const changesBefore = this.#changes;
    const text = toFileText(this.#kind.format, this.value);
    if (!text.ok) return aboutFile(path, text);
    const written = await writeSafely(path, text.value);
    if (!written.ok) return written;

    const file = { path, fingerprint: fingerprintOf(text.value) };
    // A move made while the disk was busy is not in the file.
    this.#set(this.value, { file, unsaved: this.#changes !== changesBefore });
    rememberFile(path);
    await this.#autosave.backUp(this.#current);
    notify(texts().common.files.saved(basename(path)));
    return ok();
  }

  #set(value: T, origin: Origin): void {
    const before = this.#current.origin;
    this.#current = { value, origin };
    this.#autosave.keep(this.#current);
    if (before.unsaved !== origin.unsaved || before.file !== origin.file) {
      documentEvents.emit('changed');
    }
  }

  #isBlank(): boolean {
    return !this.#current.origin.file && !this.#current.origin.unsaved;
  }
}

async function changedOnDisk({ path, fingerprint }: NonNullable<Origin['file']>): Promise<boolean> {
  const bytes = await readBytes(path);
  return bytes.ok ? fingerprintOf(bytes.value) !== fingerprint : !isMissingFile(bytes.refusal);
}
