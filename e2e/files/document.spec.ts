import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '../support/test';
import { copyFarm, expectDay, expectTitle, passDay, readJson, SAMPLE_DAY } from './farms';

/** The app with the sample farm open and one unsaved day played. */
async function playedFarm(launch, path) {
  const app = await launch({ args: [path] });
  await expectDay(app, SAMPLE_DAY);
  await passDay(app);
  return app;
}

test('the player’s file changes only on Save, and the title says so', async ({
  launch,
  folder,
}) => {
  const path = copyFarm(folder, 'Home.farm');
  const app = await playedFarm(launch, path);
  await expectTitle(app, '• Home.farm');
  expect(readJson(path).day).toBe(SAMPLE_DAY);

  await app.menu('File', 'Save');
  await expectTitle(app, 'Home.farm');
  expect(readJson(path).day).toBe(SAMPLE_DAY + 1);
});

for (const ending of ['quit', 'kill']) {
  test(`after a ${ending} the farm comes back, still unsaved`, async ({ launch, folder }) => {
    const path = copyFarm(folder, 'Home.farm');
    const first = await playedFarm(launch, path);
    if (ending === 'kill') {
      const autosave = first.inHome('autosave', 'current.farm');
      await expect.poll(() => existsSync(autosave) && readJson(autosave).day).toBe(SAMPLE_DAY + 1);
    }
    await first[ending]();

    const second = await launch();
    await expectDay(second, SAMPLE_DAY + 1);
    await expectTitle(second, '• Home.farm');
    expect(readJson(path).day).toBe(SAMPLE_DAY);
  });
}

test('a crashed window reloads with the farm intact', async ({ launch, folder }) => {
  const app = await playedFarm(launch, copyFarm(folder, 'Home.farm'));
  const textOf = (selector) =>
    app.inMain(
      ({ BrowserWindow }, script) => BrowserWindow.fromId(1).webContents.executeJavaScript(script),
      `document.querySelector('${selector}')?.textContent`,
    );
  await expectDay(app, SAMPLE_DAY + 1);
  const day = await textOf('[data-testid=day]');

  await app.inMain(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.fromId(1);
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise((reloaded) => webContents.once('did-finish-load', () => reloaded(true)));
  });
  // Playwright's own handle on the page died with it.
  await expect.poll(() => textOf('.notices')).toContain('Your games are intact');
  await expect.poll(() => textOf('[data-testid=day]')).toBe(day);
});

test('Open asks about unsaved moves: Cancel, Don’t save or Save', async ({ launch, folder }) => {
  const [home, other] = [copyFarm(folder, 'Home.farm'), copyFarm(folder, 'Other.farm')];
  const app = await playedFarm(launch, home);

  await app.open(other, ['Cancel']);
  expect((await app.shownDialogs()).at(-1)).toMatchObject({
    message: 'Save the changes to “Home.farm”?',
    buttons: ['Save', 'Don’t save', 'Cancel'],
  });
  await expectTitle(app, '• Home.farm');

  await app.open(other, ['Don’t save']);
  await expectTitle(app, 'Other.farm');
  expect(readJson(home).day).toBe(SAMPLE_DAY);

  await passDay(app);
  await app.open(home, ['Save']);
  await expectTitle(app, 'Home.farm');
  expect(readJson(other).day).toBe(SAMPLE_DAY + 1);
});

test('a Save under way is finished before the next Save, or a new farm', async ({
  launch,
  folder,
}) => {
  const path = copyFarm(folder, 'Home.farm');
  const app = await playedFarm(launch, path);
  await app.stubDialogs({ answers: ['Don’t save'] });
  await app.page.evaluate(() =>
    Promise.all([
      window.triptych.call('shell.save'),
      window.triptych.call('shell.save'),
      window.triptych.call('farm.new', { rules: 'classic', start: 'valley' }),
    ]),
  );
  expect(readJson(path).day).toBe(SAMPLE_DAY + 1);
  await expectDay(app, 1);
  await expectTitle(app, 'Untitled');
  expect(await app.shownDialogs()).toEqual([]);
});

test('moves dropped with Don’t save can be restored from the backups', async ({
  launch,
  folder,
}) => {
  const app = await playedFarm(launch, copyFarm(folder, 'Home.farm'));
  await app.open(copyFarm(folder, 'Other.farm'), ['Don’t save']);
  await expectDay(app, SAMPLE_DAY);

  await app.page.getByRole('button', { name: 'Backups' }).click();
  const dropped = app.page
    .getByRole('dialog')
    .getByRole('listitem')
    .filter({ hasText: new RegExp(`day ${SAMPLE_DAY + 1}\\b`, 'i') });
  await expect(dropped).toContainText(/\d:\d\d.* · Home\.farm/);
  await dropped.getByRole('button', { name: 'Restore' }).click();
  await expectDay(app, SAMPLE_DAY + 1);
  await expectTitle(app, '• Home.farm');
});

test('a file changed by another program is not overwritten unasked', async ({ launch, folder }) => {
  const path = copyFarm(folder, 'Home.farm');
  const app = await playedFarm(launch, path);
  writeFileSync(path, 'their work');

  await app.stubDialogs();
  await app.call('shell.save');
  expect((await app.shownDialogs())[0].message).toBe('“Home.farm” was changed by another program.');
  expect(readFileSync(path, 'utf8')).toBe('their work');

  await app.stubDialogs({ answers: ['Overwrite'] });
  await app.call('shell.save');
  expect(readJson(path).day).toBe(SAMPLE_DAY + 1);
});

test('Save as adds the extension, and asks if that name is taken', async ({ launch, folder }) => {
  const app = await playedFarm(launch, copyFarm(folder, 'Home.farm'));
  writeFileSync(join(folder, 'v2.0.farm'), 'taken');

  await app.stubDialogs({ save: join(folder, 'v2.0') });
  await app.call('shell.saveAs');
  expect(readFileSync(join(folder, 'v2.0.farm'), 'utf8')).toBe('taken');
  await expectTitle(app, '• Home.farm');

  await app.stubDialogs({ save: join(folder, 'v2.0'), answers: ['Replace'] });
  await app.call('shell.saveAs');
  expect(readJson(join(folder, 'v2.0.farm')).day).toBe(SAMPLE_DAY + 1);
  await expectTitle(app, 'v2.0.farm');
});

test('a path in three alphabets saves, is listed as recent, and opens', async ({
  launch,
  folder,
}) => {
  const path = join(folder, 'Алёшö', 'Моя ферма', 'Новое.farm');
  mkdirSync(dirname(path), { recursive: true });
  const first = await playedFarm(launch, copyFarm(folder, 'Home.farm'));
  await first.stubDialogs({ save: path });
  await first.call('shell.saveAs');
  await first.quit();

  const app = await launch();
  await app.stubDialogs();
  await app.call('shell.open');
  expect((await app.shownDialogs())[0].defaultPath).toBe(dirname(path));
  await app.menu('File', 'Open recent', 'Home.farm — files');
  await expectDay(app, SAMPLE_DAY);
  await app.menu('File', 'Open recent', 'Новое.farm — Моя ферма');
  await expectDay(app, SAMPLE_DAY + 1);
});

test('saving to a folder that is gone says so, and the game goes on', async ({
  launch,
  folder,
}) => {
  const app = await playedFarm(launch, copyFarm(folder, 'stick', 'Home.farm'));
  rmSync(join(folder, 'stick'), { recursive: true });
  await app.menu('File', 'Save');
  await expect(app.notices).toContainText('Home.farm: Not saved: its folder does not exist.');
  await expectTitle(app, '• Home.farm');
  await expectDay(app, SAMPLE_DAY + 1);
});

test('when the autosave fails, the player is told, and quitting asks', async ({
  launch,
  folder,
  home,
}) => {
  mkdirSync(home);
  const app = await launch();
  writeFileSync(join(home, 'autosave'), 'a file where the folder should be');
  await app.open(copyFarm(folder, 'Home.farm'));
  await passDay(app);
  await expect(app.notices).toContainText('Autosave is failing');

  await app.stubDialogs();
  await app.inMain(({ app: electron }) => electron.quit());
  await expect
    .poll(async () => (await app.shownDialogs())[0]?.message)
    .toContain('Quit and lose them?');
  await expectDay(app, SAMPLE_DAY + 1);

  const toolbar = await app.page.getByRole('button', { name: 'Backups' }).boundingBox();
  expect((await app.notices.boundingBox()).y).toBeGreaterThan(toolbar.y + toolbar.height);
  await expect(app.notices).toContainText('a file stands where its folder should be');
  rmSync(join(home, 'autosave'));
  await passDay(app);
  await expect(app.notices).not.toContainText('Autosave is failing');
});

test('a backup that cannot be made stops New, and a Windows log-off saves', async ({
  launch,
  folder,
  home,
}) => {
  const app = await playedFarm(launch, copyFarm(folder, 'Home.farm'));
  rmSync(join(home, 'backups'), { recursive: true });
  writeFileSync(join(home, 'backups'), 'a file where the folder should be');
  await app.stubDialogs({ answers: ['Don’t save', 'Cancel'] });
  await app.call('farm.new', { rules: 'classic' });
  expect((await app.shownDialogs()).at(-1).message).toContain('No backup of this game');
  await expectDay(app, SAMPLE_DAY + 1);

  // Only Windows sends these events, so here they are sent in its name.
  const autosave = join(home, 'autosave', 'current.farm');
  for (const name of ['session-end', 'query-session-end']) {
    rmSync(dirname(autosave), { recursive: true });
    const emit = ({ BrowserWindow }, event) =>
      void BrowserWindow.fromId(1).emit(event, { preventDefault() {} });
    await app.inMain(emit, name);
    await expect.poll(() => existsSync(autosave) && readJson(autosave).day).toBe(SAMPLE_DAY + 1);
  }
  await expect.poll(() => app.process.exitCode).toBe(0);
});
