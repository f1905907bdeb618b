// Drives the real GTK file dialogs with xdotool. Tests that use it are tagged @linux.
import { expect } from '@playwright/test';
import { xdotool } from './screen';

async function answer(title, selectKey, path, confirmKey) {
  const find = (...flags) => xdotool('search', ...flags, '--onlyvisible', '--name', `^${title}$`);
  await xdotool('windowfocus', '--sync', await find('--sync'));
  await xdotool('key', selectKey);
  await xdotool('type', '--delay', '15', path);
  // GTK ignores the key while it is still reading the folder, and gives no sign of being done.
  await expect(async () => {
    if (await find().catch(() => '')) await xdotool('key', confirmKey);
    await expect.poll(() => find().catch(() => ''), { timeout: 1_500 }).toBe('');
  }).toPass({ timeout: 30_000 });
}

export const saveInGtkDialog = (title, path) => answer(title, 'ctrl+a', path, 'alt+s');
export const openInGtkDialog = (title, path) => answer(title, 'ctrl+l', path, 'alt+o');
