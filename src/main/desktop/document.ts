// Gives a game's document the window's dialogs and notices.
import { EventEmitter } from 'node:events';
import { basename, dirname, parse } from 'node:path';
import { Autosave } from '#files/autosave';
import { Document, type Owner } from '#files/document';
import type { FileFormat } from '#files/format';
import type { BackupView } from '#shared/common/contract';
import type { Game } from '#shared/games';
import { ok } from '#shared/result';
import { explain, type Texts } from '#shared/texts/index';
import { ask, chooseFileToSave } from './dialogs';
import { texts } from './language';
import { notify, reportAutosave, reportSetAside } from './notices';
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

/** The documents of the games that have started and keep one. */
export const documents = new Map<Game, Document<unknown>>();
const kinds = new Map<Game, DocumentKind<unknown>>();
const outOfSight = new Set<Game>();

/** `changed`: some document's name or unsaved mark has. `swapped`: one has come into sight, or left it. */
export const documentEvents = new EventEmitter<{ changed: []; swapped: [] }>();

/** None while the game shows what is no part of its document, with nothing to save or restore. */
export function documentInSight(game: Game): Document<unknown> | undefined {
  return outOfSight.has(game) ? undefined : documents.get(game);
}

export function setInSight(game: Game, isInSight: boolean): void {
  if (isInSight) outOfSight.delete(game);
  else outOfSight.add(game);
  documentEvents.emit('swapped');
}

/** Returns to where the player was, or starts afresh. */
export async function resumeDocument<T>(kind: DocumentKind<T>): Promise<Document<T>> {
  const { format } = kind;
  const autosave = new Autosave(format, (trouble) => reportAutosave(format.game, trouble));
  const { snapshot, setAside } = await autosave.recover();
  reportSetAside(setAside);
  const current = snapshot ?? { value: kind.fresh(), origin: { unsaved: false } };
  const document = new Document(format, autosave, ownerOf(kind), current);
  documents.set(format.game, document);
  kinds.set(format.game, kind);
  return document;
}

/** Newest first. With `ofPath`, only the backups of that file. */
export async function backupsOf(game: Game, ofPath?: string): Promise<BackupView[]> {
  const [document, kind] = [documents.get(game), kinds.get(game)];
  if (!document || !kind) return [];
  return (await document.autosave.backups.list())
    .filter(({ origin }) => ofPath === undefined || origin.file?.path === ofPath)
    .map(({ time, value, origin }) => ({
      time,
      summary: kind.summarize(value, texts()),
      fileName: origin.file && basename(origin.file.path),
    }));
}

function ownerOf<T>({ format: { game }, onReplaced }: DocumentKind<T>): Owner {
  return {
    askToSave(name) {
      const { files, actions } = texts().common;
      return ask(
        { message: files.askSave(name ?? files.untitled), detail: files.askSaveDetail },
        { save: actions.save, discard: files.dontSave },
      );
    },
    askToOverwrite(name) {
      const { files, actions } = texts().common;
      return ask(
        { message: files.changedOutside(name), detail: files.changedOutsideDetail },
        { saveAs: actions.saveAs, overwrite: files.overwrite },
      );
    },
    askToLose(copy, why) {
      const { files, actions, menu } = texts().common;
      const [message, lose] =
        copy === 'backup' ? [files.askNoBackup, files.goOnWithout] : [files.askQuit, menu.quit];
      return ask({ message, detail: explain(texts(), why) }, { saveAs: actions.saveAs, lose });
    },
    async choosePath(current) {
      const { files, games } = texts().common;
      const chosen = await chooseFileToSave({
        title: files.saveTitle,
        name: current ? parse(current).name : games[game],
        folder: current && dirname(current),
        extensions: [game],
      });
      return chosen.ok ? ok(chosen.value.path) : chosen;
    },
    onRetitled: () => documentEvents.emit('changed'),
    onSaved(path) {
      rememberFile(path);
      notify(texts().common.files.saved(basename(path)));
    },
    onRemark: (remark) => notify(explain(texts(), remark), 'problem'),
    onReplaced,
  };
}
