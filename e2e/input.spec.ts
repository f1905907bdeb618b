// The keyboard, the mouse and the native menu, with the system's own events.
import { join } from 'node:path';
import { expectDay, expectTitle, readJson } from './files/farms';
import { doubleClick, focusWindow, pressOnLayout, resetLayout, xdotool } from './support/screen';
import { expect, test } from './support/test';

test.describe('real input', { tag: '@linux' }, () => {
  test.afterEach(resetLayout);

  test('shortcuts follow the letter, and its place on a Russian layout', async ({ app }) => {
    await app.call('farm.new', { rules: 'classic' });
    await app.show('farm');
    let day = 1;
    for (const [layout, undo, notUndo] of [
      ['de', 'Ctrl+Y', 'Ctrl+Z'],
      ['fr', 'Ctrl+W', 'Ctrl+Z'],
      ['ru', 'Ctrl+Z', 'Ctrl+Y'],
    ]) {
      const buy = () => app.call('farm.play', { type: 'buy', id: 'chicken', count: 1 });
      const lastOfTheDay = async (keys) => {
        await buy();
        await pressOnLayout(app, layout, keys);
        await pressOnLayout(app, layout, 'N');
        await expectDay(app, ++day);
        return (await app.call('farm.play', { type: 'remove', id: 'chicken', count: 1 })).ok;
      };
      expect(await lastOfTheDay(undo), `${layout} ${undo}`).toBe(false);
      expect(await lastOfTheDay(notUndo), `${layout} ${notUndo}`).toBe(true);
    }
  });

  test('a double click opens a dialog for good, and toggles once', async ({ app }) => {
    const mute = app.page.getByRole('button', { name: 'Mute sounds' });
    await doubleClick(app, mute);
    await doubleClick(app, app.page.getByRole('button', { name: 'Rules', exact: true }));
    await app.call('shell.backups');
    await expect(app.page.getByRole('dialog', { name: 'Rules' })).toBeVisible();
    await app.page.mouse.click(5, 5);
    await expect(app.page.getByRole('dialog')).toBeHidden();
    await expect(mute).toHaveAttribute('aria-pressed', 'true');
  });

  test('the menu’s Save and Undo act on a field that still has the cursor', async ({
    app,
    folder,
  }) => {
    const path = join(folder, 'Table.heroes');
    await app.show('heroes');
    await app.call('heroes.roll', { method: '4d6', seed: '1' });
    await app.page.getByRole('tab', { name: 'Character' }).click();
    const name = app.page.getByRole('textbox', { name: 'Name', exact: true });
    await name.clear();
    await app.stubDialogs({ save: path });
    await focusWindow(app);
    await xdotool('type', 'Bo');
    await pressOnLayout(app, 'ru', 'Ctrl+S');
    await expectTitle(app, 'Table.heroes');
    expect(readJson(path).heroes[0].name).toBe('Bo');

    await app.menu('Edit', 'Undo');
    await expect(name).not.toHaveValue('Bo');
    await expect(name).toBeFocused();
  });
});
