// Drives the real GTK file dialogs with xdotool. Tests that use it are tagged @linux.
import { execFile } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';

/** GTK gives no sign of being ready for the next key. */
const PAUSE_MS = 700;

async function xdotool(...args) {
  const { stdout } = await promisify(execFile)('xdotool', args, { timeout: 30_000 });
  await setTimeout(PAUSE_MS);
  return stdout.trim();
}

async function answer(title, selectKey, path, confirmKey) {
  const id = await xdotool('search', '--sync', '--onlyvisible', '--name', `^${title}$`);
  await xdotool('windowfocus', '--sync', id);
  await xdotool('key', selectKey);
  await xdotool('type', '--delay', '25', path);
  await xdotool('key', confirmKey);
}

export const saveInGtkDialog = (title, path) => answer(title, 'ctrl+a', path, 'alt+s');
export const openInGtkDialog = (title, path) => answer(title, 'ctrl+l', path, 'alt+o');
