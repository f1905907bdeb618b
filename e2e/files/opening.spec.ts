import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { electronArguments, electronProgram, environmentFor, ROOT } from '../support/paths';
import { expect, test } from '../support/test';
import {
  copyFarm,
  expectDay,
  expectTitle,
  passDay,
  readJson,
  SAMPLE_DAY,
  samplePath,
} from './farms';

const sample = readJson(samplePath('farm'));

test('a file opens however it arrives', async ({ launch, folder, home }) => {
  const address = pathToFileURL(copyFarm(folder, 'Моя ферма.farm')).href;
  const app = await launch({ args: ['--unknown-flag', address] });

  await test.step('as a file:// address on the command line', () =>
    expectTitle(app, 'Моя ферма.farm'));

  await test.step('dropped on the window', async () => {
    const data = { items: [], files: [copyFarm(folder, 'Dropped.farm')], dragOperationsMask: 1 };
    const devtools = await app.page.context().newCDPSession(app.page);
    const drag = (type) => devtools.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
    await drag('dragEnter');
    await drag('dragOver');
    await expect(app.page.getByText('Drop a farm')).toBeVisible();
    await drag('drop');
    await expectTitle(app, 'Dropped.farm');
  });

  await test.step('with a second launch, which brings the first window forward', async () => {
    copyFarm(folder, 'Second.farm');
    await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).hide());
    const second = spawn(electronProgram(), electronArguments(['Second.farm']), {
      cwd: folder,
      env: environmentFor(home, 'en'),
      stdio: 'ignore',
    });
    expect(await once(second, 'exit')).toEqual([0, null]);
    await expectTitle(app, 'Second.farm');
    expect(await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).isVisible())).toBe(true);
  });

  await test.step('re-saved by an editor', async () => {
    const path = join(folder, 'Edited.FARM');
    const reordered = Object.fromEntries(Object.entries(sample).reverse());
    const text = `\ufeff${JSON.stringify(reordered, null, '\t').replaceAll('\n', '\r\n')}`;
    writeFileSync(path, text, 'utf16le');
    await app.open(path);
    await app.call('shell.save');
    expect(readJson(path)).toEqual(sample);
  });

  await test.step('under a wrong name, in the game that its content belongs to', async () => {
    for (const [game, name] of [
      ['battle', 'really-a-battle.farm'],
      ['farm', 'really-a-farm.battle'],
      ['heroes', 'REALLY-HEROES.JSON'],
    ]) {
      copyFileSync(samplePath(game), join(folder, name));
      expect((await app.open(join(folder, name))).ok).toBe(true);
      await expect(app.page.locator(`[data-screen=${game}]`)).toBeVisible();
    }
  });
});

test('a file that macOS hands over while the app starts is not missed', async ({
  launch,
  folder,
}) => {
  // Plays the system's part: it sends `open-file` as soon as the app, holding its lock, first waits.
  const entry = join(folder, 'early.mjs');
  writeFileSync(
    entry,
    `import { app } from 'electron';
    const lock = app.requestSingleInstanceLock.bind(app);
    app.requestSingleInstanceLock = (data) => {
      const path = ${JSON.stringify(copyFarm(folder, 'Early.farm'))};
      queueMicrotask(() => app.emit('open-file', { preventDefault() {} }, path));
      return lock(data);
    };
    await import(${JSON.stringify(pathToFileURL(join(ROOT, 'out', 'main', 'index.js')))});`,
  );
  await expectTitle(await launch({ entry }), 'Early.farm');
});

test('a bad file is named and left untouched, and so is the open farm', async ({ app, folder }) => {
  const path = copyFarm(folder, 'Home.farm');

  await test.step('the first dialog opens on a system with no Documents folder', async () => {
    await app.inMain(({ app: electron }) => {
      electron.getPath = () => {
        throw new Error("Failed to get 'documents' path");
      };
    });
    expect((await app.open(path)).ok).toBe(true);
  });

  await test.step('a damaged save has its backup offered', async () => {
    await passDay(app);
    await app.call('shell.save');
    const whole = readFileSync(path);
    await app.open(copyFarm(folder, 'Other.farm'));

    const zeros = Buffer.alloc(whole.length);
    for (const damaged of [Buffer.alloc(0), whole.subarray(0, whole.length / 2), zeros]) {
      writeFileSync(path, damaged);
      await app.open(path, ['Cancel']);
      expect((await app.shownDialogs()).at(-1).message).toMatch(/^Home\.farm: The file is damaged/);
      await expectTitle(app, 'Other.farm');
    }
    await app.open(path, ['Restore the backup']);
    await expectDay(app, SAMPLE_DAY + 1);
    await expectTitle(app, '• Home.farm');
    expect(readFileSync(path)).toEqual(zeros);
  });

  await test.step('a wrong field is named', async () => {
    const wrong = join(folder, 'Wrong.farm');
    const withMoney = (money) => JSON.stringify({ ...sample, money: '?' }).replace('"?"', money);
    for (const [text, named] of [
      [withMoney('null'), /“money”.*null/],
      [withMoney('1e999'), /“money”/],
      [withMoney('"NaN"'), /“money”.*NaN/],
      [JSON.stringify({ ...sample, animals: { dragon: 1 } }), /“animals”.*dragon/],
    ]) {
      writeFileSync(wrong, text);
      await app.open(wrong);
      expect((await app.shownDialogs()).at(-1).message).toMatch(named);
    }
    writeFileSync(wrong, JSON.stringify({ ...sample, animals: { chicken: 300 } }));
    await app.menu('File', 'Open…');
    await expect(app.notices).toContainText(/Wrong\.farm: .*“animals”.*land/);
    await expectTitle(app, '• Home.farm');
    await expectDay(app, SAMPLE_DAY + 1);
  });

  await test.step('a save of a newer version outlasts autosave and quit', async () => {
    const future = join(folder, 'Future.farm');
    const text = JSON.stringify({ ...sample, version: 999 });
    writeFileSync(future, text);
    await app.stubDialogs({ open: future });
    await app.menu('File', 'Open…');
    await expect(app.notices).toContainText('Future.farm: Made by a newer version');
    await passDay(app);
    await app.quit();
    expect(readFileSync(future, 'utf8')).toBe(text);
  });
});

test('a file past the limit, or one that is not ours, is refused in the player’s language', async ({
  launch,
  folder,
}) => {
  const [huge, diary] = [copyFarm(folder, 'Huge.farm'), join(folder, 'diary.txt')];
  truncateSync(huge, 17 * 2 ** 20);
  writeFileSync(diary, 'Дорогой дневник');
  const app = await launch({ language: 'ru', args: [huge, diary] });
  await expect(app.notices).toContainText('Huge.farm: Файл больше допустимых 16 МБ.');
  await expect(app.notices).toContainText('diary.txt: Это не ферма');
});
