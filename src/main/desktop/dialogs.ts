import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { app, dialog } from 'electron';
import { writeSafely } from '#files/disk';
import { makeWay } from '#files/replacing';
import { GAMES } from '#shared/games';
import { at } from '#shared/lists';
import { CANCELLED, ok, type Result } from '#shared/result';
import type { Texts } from '#shared/texts/index';
import { texts } from './language';
import { notify } from './notices';
import { changeSettings, settings } from './settings';
import { mainWindow } from './window';

export type Extension = Exclude<keyof Texts['common']['fileTypes'], 'ours' | 'all'>;

interface SaveRequest<E extends Extension> {
  title: string;
  /** The suggested file name, without an extension. Pass a player's text through `safeFileName`. */
  name: string;
  /** The first is the default. */
  extensions: readonly E[];
  folder?: string;
}

function lastFolder(): string {
  const folder = settings().lastFolder;
  try {
    return folder && existsSync(folder) ? folder : app.getPath('documents');
  } catch {
    // Electron throws where Documents is on a drive that is away. The dialog then picks a folder.
    return '';
  }
}

/** Asks a question with a button for each answer. Cancel is added, and gives nothing. */
export async function ask<Answer extends string>(
  question: { message: string; detail?: string },
  answers: Record<Answer, string>,
): Promise<Answer | undefined> {
  const { appName, actions } = texts().common;
  const buttons = [...Object.values<string>(answers), actions.cancel];
  const { response } = await dialog.showMessageBox(mainWindow(), {
    ...question,
    type: 'question',
    title: appName,
    buttons,
    cancelId: buttons.length - 1,
    noLink: true,
  });
  return (Object.keys(answers) as Answer[])[response];
}

export async function chooseFileToOpen(): Promise<Result<string>> {
  const { files, fileTypes } = texts().common;
  const extensions = [...GAMES, 'json'];
  const { canceled, filePaths } = await dialog.showOpenDialog(mainWindow(), {
    title: files.openTitle,
    defaultPath: lastFolder() || undefined,
    properties: ['openFile'],
    filters: [
      // GTK's filters mind the letter case.
      { name: fileTypes.ours, extensions: extensions.flatMap((e) => [e, e.toUpperCase()]) },
      { name: fileTypes.all, extensions: ['*'] },
    ],
  });
  return canceled || !filePaths[0] ? CANCELLED : ok(filePaths[0]);
}

export async function chooseFileToSave<E extends Extension>(
  request: SaveRequest<E>,
): Promise<Result<{ path: string; extension: E }>> {
  const { files, fileTypes } = texts().common;
  const usual = at(request.extensions, 0);
  const { canceled, filePath } = await dialog.showSaveDialog(mainWindow(), {
    title: request.title,
    defaultPath: join(request.folder ?? lastFolder(), `${request.name}.${usual}`),
    filters: request.extensions.map((e) => ({ name: fileTypes[e], extensions: [e] })),
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled || !filePath) return CANCELLED;

  const typed = extensionOf(filePath, request.extensions);
  // Linux adds no extension, and its dialog confirmed only the name as it was typed.
  const path = typed ? filePath : `${filePath}.${usual}`;
  if (!typed && existsSync(path)) {
    const message = files.askReplace(basename(path));
    if (!(await ask({ message }, { replace: files.replace }))) return CANCELLED;
  }
  changeSettings({ lastFolder: dirname(path) });
  return ok({ path, extension: typed ?? usual });
}

/** The offered type that a name asks for. A game's own files are JSON, so `.json` means those. */
function extensionOf<E extends Extension>(path: string, offered: readonly E[]): E | undefined {
  const typed = extname(path).slice(1).toLowerCase();
  const meant = typed === 'json' ? [typed, ...GAMES] : [typed];
  return offered.find((e) => e === typed) ?? offered.find((e) => meant.includes(e));
}

/** Asks where, then writes `content` for the chosen type and says so. Gives the path. */
export async function exportFile<E extends Extension>(
  request: SaveRequest<E>,
  content: (extension: E) => Result<string | Uint8Array> | Promise<Result<string | Uint8Array>>,
): Promise<Result<string>> {
  const chosen = await chooseFileToSave(request);
  if (!chosen.ok) return chosen;
  const { path, extension } = chosen.value;
  const data = await content(extension);
  if (!data.ok) return data;
  await makeWay(path, { force: true });
  const written = await writeSafely(path, data.value);
  if (!written.ok) return written;
  notify(texts().common.files.saved(basename(path)));
  return ok(path);
}
