import { ipcMain } from 'electron';
import type Store from 'electron-store';
import pLimit from 'p-limit';
import { inHome } from '#files/home';
import { texts } from './language';
import { notify } from './notices';
import { settings, settingsEvents } from './settings';

const inTurn = pLimit(1);
let store: Store | undefined;
let isSaving = true;

/** From now on, every change of the settings is written. */
export function storeSettings(): void {
  settingsEvents.on('changed', () => void inTurn(write));
}

export function settingsWritten(): Promise<void> {
  return inTurn(() => undefined);
}

async function write(): Promise<void> {
  try {
    (store ??= await openStore()).store = settings();
    isSaving = true;
  } catch {
    if (isSaving) notify(texts().common.files.settingsNotSaved, 'problem');
    isSaving = false;
  }
}

async function openStore(): Promise<Store> {
  // It is the largest library of all, and a launch does not need it.
  const { default: Library } = await import('electron-store');
  try {
    // It takes the file for plain UTF-8, which is not all that an editor may leave, so it only writes.
    return new Library({ cwd: inHome(), name: 'settings', deserialize: () => ({}) });
  } finally {
    // electron-store opens a channel for pages, with no check of the sender. Ours never use it.
    ipcMain.removeAllListeners('electron-store-get-data');
  }
}
