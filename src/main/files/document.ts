import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { DocumentView } from '#shared/common/contract';
import { CANCELLED, ok, type Refusal, type Result } from '#shared/result';
import type { Autosave } from './autosave';
import { aboutFile, readBytes, writeSafely } from './disk';
import {
  decodeFile,
  fingerprintOf,
  remarksOn,
  toFileText,
  type FileFormat,
  type SavedFile,
} from './format';
import { makeWay } from './replacing';
import { isMissingFile } from './setAside';
import type { Origin, Snapshot } from './snapshot';

/** Whoever has a document open: they answer its questions, and hear its news. No answer cancels. */
export interface Owner {
  askToSave(name: string | undefined): Promise<'save' | 'discard' | undefined>;
  askToOverwrite(name: string): Promise<'saveAs' | 'overwrite' | undefined>;
  /** The game is about to go, and the copy of it that the app promises could not be made. */
  askToLose(copy: 'backup' | 'autosave', why: Refusal): Promise<'saveAs' | 'lose' | undefined>;
  choosePath(current: string | undefined): Promise<Result<string>>;
  /** The name or the unsaved mark has changed. */
  onRetitled(): void;
  onSaved(path: string): void;
  onRemark(remark: Refusal): void;
  /** New, Open or Restore has put another game in place. */
  onReplaced(): void;
}

/** A game with an editor's habits: autosaved always, and in the player's file only on Save. */
export class Document<T> {
  readonly autosave: Autosave<T>;
  readonly #format: FileFormat<T>;
  readonly #owner: Owner;
  /** One file operation at a time, or a slow Save would give its file to the game that came next. */
  readonly #inTurn = pLimit(1);
  #current: Snapshot<T>;
  /** The game as it was when it last had nothing unsaved, for undo to come back to. */
  #saved: T | undefined;

  constructor(format: FileFormat<T>, autosave: Autosave<T>, owner: Owner, current: Snapshot<T>) {
    this.autosave = autosave;
    this.#format = format;
    this.#owner = owner;
    this.#current = current;
    this.#saved = current.origin.unsaved ? undefined : current.value;
  }

  get value(): T {
    return this.#current.value;
  }

  get view(): DocumentView {
    const { file, unsaved } = this.#current.origin;
    return { name: file && basename(file.path), unsaved };
  }

  /** Call after every move. A value is never changed in place. */
  changed(value: T): void {
    this.#set(value, this.#current.origin.file);
  }

  /** New: puts an untitled game in place. One that `isSpent` makes way without a question. */
  startAnew(value: T, { isSpent = false } = {}): Promise<Result> {
    return this.#inTurn(async () => {
      const settled = isSpent ? ok() : await this.#settleUnsaved();
      return settled.ok ? this.#replace(value, { unsaved: false }) : settled;
    });
  }

  open(file: SavedFile): Promise<Result> {
    return this.#inTurn(async () => {
      const value = decodeFile(this.#format, file);
      if (!value.ok) return value;
      const before = this.#current.origin.file;
      const settled = await this.#settleUnsaved();
      if (!settled.ok) return settled;
      // Answering Save may have just written the game to this very file.
      const after = this.#current.origin.file;
      if (after !== before && after?.path === file.path) return ok();
      const { path, fingerprint } = file;
      const put = await this.#replace(value.value, { file: { path, fingerprint }, unsaved: false });
      if (!put.ok) return put;
      for (const remark of remarksOn(this.#format, file)) this.#owner.onRemark(remark);
      await this.autosave.backUp(this.#current);
      return ok();
    });
  }

  save(): Promise<Result> {
    return this.#inTurn(() => this.#save());
  }

  saveAs(): Promise<Result> {
    return this.#inTurn(() => this.#saveAs());
  }

  /** Needs no question: the game that it replaces becomes a backup in turn. */
  restore(time: number): Promise<Result> {
    return this.#inTurn(async () => {
      const backup = await this.autosave.backups.read(time);
      if (!backup.ok) return backup;
      const [then, now] = [backup.value.origin.file, this.#current.origin.file];
      const file = then?.path === now?.path ? now : then;
      return this.#replace(backup.value.value, { file, unsaved: true });
    });
  }

  /** Before quitting: sees that the game will come back, or asks. */
  leave(): Promise<Result> {
    return this.#inTurn(() => this.#keepCopy('autosave', () => this.autosave.rewrite()));
  }

  async #save(): Promise<Result> {
    const { file } = this.#current.origin;
    if (!file) return this.#saveAs();
    if ((await stateOnDisk(file)) === 'changed') {
      const answer = await this.#owner.askToOverwrite(basename(file.path));
      if (answer !== 'overwrite') return answer ? this.#saveAs() : CANCELLED;
      await makeWay(file.path, { force: true });
    }
    return this.#writeTo(file.path);
  }

  async #saveAs(): Promise<Result> {
    const path = await this.#owner.choosePath(this.#current.origin.file?.path);
    if (!path.ok) return path;
    await makeWay(path.value, { force: true });
    return this.#writeTo(path.value);
  }

  /** Save, Don't save or Cancel, if there is anything to lose. */
  async #settleUnsaved(): Promise<Result> {
    if (!this.#current.origin.unsaved) return ok();
    const answer = await this.#owner.askToSave(this.view.name);
    if (answer === 'save') return this.#save();
    return answer ? ok() : CANCELLED;
  }

  /** Makes a copy of a game that is about to go. If that fails and no file has the game, asks. */
  async #keepCopy(copy: 'backup' | 'autosave', make: () => Promise<Result>): Promise<Result> {
    const { value, origin } = this.#current;
    const made = await make();
    // A move made while the disk was busy is not in the copy.
    if (this.value !== value) return this.#keepCopy(copy, make);
    const { file, unsaved } = origin;
    if (made.ok || (!unsaved && (!file || (await stateOnDisk(file)) === 'same'))) return ok();
    const answer = await this.#owner.askToLose(copy, made.refusal);
    if (answer === 'saveAs') return this.#saveAs();
    return answer ? ok() : CANCELLED;
  }

  async #replace(value: T, { file, unsaved }: Origin): Promise<Result> {
    const isBlank = !this.#current.origin.file && !this.#current.origin.unsaved;
    if (!isBlank) {
      const kept = await this.#keepCopy('backup', () => this.autosave.backUp(this.#current));
      if (!kept.ok) return kept;
    }
    this.#saved = unsaved ? undefined : value;
    this.#set(value, file);
    this.#owner.onReplaced();
    return ok();
  }

  async #writeTo(path: string): Promise<Result> {
    const { value } = this;
    const text = toFileText(this.#format, value);
    if (!text.ok) return aboutFile(path, text);
    // The autosave goes first, or a kill would bring back a game older than the player's file.
    await this.autosave.flush();
    const written = await writeSafely(path, text.value);
    if (!written.ok) return written;

    this.#saved = value;
    this.#set(this.value, { path, fingerprint: fingerprintOf(text.value) });
    await this.autosave.backUp(this.#current);
    this.#owner.onSaved(path);
    return ok();
  }

  #set(value: T, file: Origin['file']): void {
    const before = this.#current.origin;
    const unsaved = !isDeepStrictEqual(value, this.#saved);
    this.#current = { value, origin: { file, unsaved } };
    this.autosave.keep(this.#current);
    if (before.unsaved !== unsaved || before.file !== file) this.#owner.onRetitled();
  }
}

async function stateOnDisk(
  file: NonNullable<Origin['file']>,
): Promise<'same' | 'changed' | 'missing'> {
  const bytes = await readBytes(file.path);
  if (!bytes.ok) return isMissingFile(bytes.refusal) ? 'missing' : 'changed';
  return fingerprintOf(bytes.value) === file.fingerprint ? 'same' : 'changed';
}
