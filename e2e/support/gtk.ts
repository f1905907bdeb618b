// Drives the real GTK file dialogs with xdotool. Tests that use it are tagged @linux.
import { expect } from '@playwright/test';
import { xdotool } from './screen';

async function answer(title, selectKey, path, confirmKey) {
  // Not `--sync`: xdotool gives up for good if any window closes while it looks.
  const find = () => xdotool('search', '--onlyvisible', '--name', `^${title}$`).catch(() => '');
  let dialog = '';
  await expect.poll(async () => (dialog = await find()), { timeout: 60_000 }).not.toBe('');
  await xdotool('windowfocus', '--sync', dialog);
  await xdotool('key', selectKey);
  await xdotool('type', '--delay', '15', path);
  // GTK ignores the key while it is still reading the folder, and gives no sign of being done.
  await expect(async () => {
    if (await find()) await xdotool('key', confirmKey);
    await expect.poll(find, { timeout: 1_500 }).toBe('');
  }).toPass({ timeout: 30_000 });
}

export const saveInGtkDialog = (title, path) => answer(title, 'ctrl+a', path, 'alt+s');
export const openInGtkDialog = (title, path) => answer(title, 'ctrl+l', path, 'alt+o');
