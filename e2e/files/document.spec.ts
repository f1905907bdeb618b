// A launch costs more than most checks do, so each test is one sitting of several steps.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '../support/test';
import { copyFarm, dayIn, expectDay, expectTitle, passDay, SAMPLE_DAY, untilDayIn } from './farms';

test.use({ firstGame: 'farm' });

/** The app with the sample farm open and one unsaved day played. */
async function playedFarm(launch, path) {
  const app = await launch({ args: [path] });
  await expectDay(app, SAMPLE_DAY);
  await passDay(app);
  return app;
}

test('Save writes the player’s file, and destroys nothing unasked', async ({ launch, folder }) => {
  const path = copyFarm(folder, 'stick', 'Home.farm');
  const app = await playedFarm(launch, path);

  await test.step('the file changes only on Save, and the title says so', async () => {
    await expectTitle(app, '• Home.farm');
    expect(dayIn(path)).toBe(SAMPLE_DAY);
    await app.menu('File', 'Save');
    await expectTitle(app, 'Home.farm');
    expect(dayIn(path)).toBe(SAMPLE_DAY + 1);
  });

  await test.step('a file changed by another program is not overwritten unasked', async () => {
    await passDay(app);
    writeFileSync(path, 'their work');
    await app.stubDialogs();
    await app.call('shell.save');
    const [question] = await app.shownDialogs();
    expect(question.message).toBe('“Home.farm” was changed by another program.');
    expect(readFileSync(path, 'utf8')).toBe('their work');

    await app.stubDialogs({ answers: ['Overwrite'] });
    await app.call('shell.save');
    expect(dayIn(path)).toBe(SAMPLE_DAY + 2);
  });

  await test.step('saving to a folder that is gone says so, and the game goes on', async () => {
    await passDay(app);
    rmSync(dirname(path), { recursive: true });
    await app.menu('File', 'Save');
    await expect(app.notices).toContainText('Home.farm: Not saved: its folder does not exist.');
    await expectTitle(app, '• Home.farm');
    await expectDay(app, SAMPLE_DAY + 3);
  });

  const copy = join(folder, 'v2.0.farm');
  await test.step('Save as adds the extension, and asks if that name is taken', async () => {
    writeFileSync(copy, 'taken');
    await app.stubDialogs({ save: join(folder, 'v2.0') });
    await app.call('shell.saveAs');
    expect(readFileSync(copy, 'utf8')).toBe('taken');
    await expectTitle(app, '• Home.farm');

    await app.stubDialogs({ save: join(folder, 'v2.0'), answers: ['Replace'] });
    await app.call('shell.saveAs');
    expect(dayIn(copy)).toBe(SAMPLE_DAY + 3);
    await expectTitle(app, 'v2.0.farm');
  });

  await test.step('a Save under way is finished before the next Save, or a new farm', async () => {
    await passDay(app);
    await app.stubDialogs({ answers: ['Don’t save'] });
    await app.page.evaluate(() =>
      Promise.all([
        window.triptych.call('shell.save'),
        window.triptych.call('shell.save'),
        window.triptych.call('farm.new', { rules: 'classic', start: 'valley' }),
      ]),
    );
    expect(dayIn(copy)).toBe(SAMPLE_DAY + 4);
    await expectDay(app, 1);
    await expectTitle(app, 'Untitled');
    expect(await app.shownDialogs()).toEqual([]);
  });
});

test('unsaved moves outlive Open, Don’t save and a crash', async ({ launch, folder }) => {
  const [home, other] = [copyFarm(folder, 'Home.farm'), copyFarm(folder, 'Other.farm')];
  const app = await playedFarm(launch, home);

  await test.step('Open asks about them: Cancel, or Don’t save', async () => {
    await app.open(other, ['Cancel']);
    expect((await app.shownDialogs()).at(-1)).toMatchObject({
      message: 'Save the changes to “Home.farm”?',
      buttons: ['Save', 'Don’t save', 'Cancel'],
    });
    await expectTitle(app, '• Home.farm');

    await app.open(other, ['Don’t save']);
    await expectTitle(app, 'Other.farm');
    await expectDay(app, SAMPLE_DAY);
    expect(dayIn(home)).toBe(SAMPLE_DAY);
  });

  await test.step('those dropped can be restored from the backups', async () => {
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

  await test.step('Open saves them, if told to', async () => {
    await app.open(other, ['Save']);
    await expectTitle(app, 'Other.farm');
    expect(dayIn(home)).toBe(SAMPLE_DAY + 1);
  });

  await test.step('a crashed window reloads with the farm intact', async () => {
    await passDay(app);
    await app.inMain(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.fromId(1);
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      return new Promise((reloaded) => webContents.once('did-finish-load', () => reloaded(true)));
    });
    // Playwright's own handle on the page died with it.
    const shown = () =>
      app.inMain(({ BrowserWindow }) =>
        BrowserWindow.fromId(1).webContents.executeJavaScript('document.body.innerText'),
      );
    await expect.poll(shown).toContain('Your games are intact');
    await expect.poll(shown).toMatch(new RegExp(`^Day ${SAMPLE_DAY + 1}$`, 'm'));
  });
});

test('after a kill and after a quit the farm comes back, still unsaved, with its recent files', async ({
  launch,
  folder,
}) => {
  const path = join(folder, 'Алёшö', 'Моя ферма', 'Новое.farm');
  mkdirSync(dirname(path), { recursive: true });
  const expectUnsaved = async (app, day) => {
    await expectDay(app, day);
    await expectTitle(app, '• Новое.farm');
    expect(dayIn(path)).toBe(SAMPLE_DAY + 1);
  };

  const first = await playedFarm(launch, copyFarm(folder, 'Home.farm'));
  await first.stubDialogs({ save: path });
  await first.call('shell.saveAs');
  await passDay(first);
  await first.quit();

  const second = await launch();
  await expectUnsaved(second, SAMPLE_DAY + 2);
  await passDay(second);
  await untilDayIn(second.inHome('autosave', 'current.farm')).toBe(SAMPLE_DAY + 3);
  await second.kill();

  const app = await launch();
  await expectUnsaved(app, SAMPLE_DAY + 3);
  await app.stubDialogs({ answers: ['Don’t save'] });
  await app.call('shell.open');
  expect((await app.shownDialogs())[0].defaultPath).toBe(dirname(path));
  await app.menu('File', 'Open recent', 'Home.farm — files');
  await expectDay(app, SAMPLE_DAY);
  await app.menu('File', 'Open recent', 'Новое.farm — Моя ферма');
  await expectDay(app, SAMPLE_DAY + 1);
});

test('when the app’s own folder fails it, nothing is lost without a question', async ({
  launch,
  folder,
  home,
}) => {
  const autosave = join(home, 'autosave', 'current.farm');
  mkdirSync(home);
  const app = await launch();

  await test.step('a failing autosave is told of until it recovers, and quitting asks', async () => {
    writeFileSync(dirname(autosave), 'a file where the folder should be');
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
    rmSync(dirname(autosave));
    await passDay(app);
    await expect(app.notices).not.toContainText('Autosave is failing');
  });

  await test.step('a backup that cannot be made stops New', async () => {
    rmSync(join(home, 'backups'), { recursive: true });
    writeFileSync(join(home, 'backups'), 'a file where the folder should be');
    await app.stubDialogs({ answers: ['Don’t save', 'Cancel'] });
    await app.call('farm.new', { rules: 'classic' });
    expect((await app.shownDialogs()).at(-1).message).toContain('No backup of this game');
    await expectDay(app, SAMPLE_DAY + 2);
  });

  await test.step('a Windows log-off writes a deleted autosave again', async () => {
    // Only Windows sends these events, so here they are sent in its name.
    for (const name of ['session-end', 'query-session-end']) {
      rmSync(dirname(autosave), { recursive: true });
      const emit = ({ BrowserWindow }, event) =>
        void BrowserWindow.fromId(1).emit(event, { preventDefault() {} });
      await app.inMain(emit, name);
      await untilDayIn(autosave).toBe(SAMPLE_DAY + 2);
    }
    await expect.poll(() => app.process.exitCode).toBe(0);
  });
});
