import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { electronArguments, electronProgram, environmentFor } from '../support/paths';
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

test('a file opens in the game that its content belongs to', async ({ app, folder }) => {
  // The dialog must open even on a system that has no Documents folder to start it in.
  await app.inMain(({ app: electron }) => {
    electron.getPath = () => {
      throw new Error("Failed to get 'documents' path");
    };
  });
  for (const [game, name] of [
    ['farm', 'really-a-farm.battle'],
    ['battle', 'really-a-battle.farm'],
    ['heroes', 'REALLY-HEROES.JSON'],
  ]) {
    copyFileSync(samplePath(game), join(folder, name));
    expect((await app.open(join(folder, name))).ok).toBe(true);
    await expect(app.page.locator(`[data-screen=${game}]`)).toBeVisible();
  }
});

test('a farm re-saved by an editor is the same farm', async ({ app, folder }) => {
  const sample = readJson(samplePath('farm'));
  const reordered = Object.fromEntries(Object.entries(sample).reverse());
  const text = `\ufeff${JSON.stringify(reordered, null, '\t').replaceAll('\n', '\r\n')}`;
  writeFileSync(join(folder, 'Edited.FARM'), text, 'utf16le');
  await app.open(join(folder, 'Edited.FARM'));
  await app.call('shell.save');
  expect(readJson(join(folder, 'Edited.FARM'))).toEqual(sample);
});

test('a file dropped on the window opens', async ({ app, folder }) => {
  const data = { items: [], files: [copyFarm(folder, 'Dropped.farm')], dragOperationsMask: 1 };
  const devtools = await app.page.context().newCDPSession(app.page);
  const drag = (type) => devtools.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  await drag('dragEnter');
  await drag('dragOver');
  await expect(app.page.getByText('Drop a farm')).toBeVisible();
  await drag('drop');
  await expectTitle(app, 'Dropped.farm');
});

test('a file:// address on the command line opens', async ({ launch, folder }) => {
  const address = pathToFileURL(copyFarm(folder, 'Моя ферма.farm')).href;
  await expectTitle(await launch({ args: ['--unknown-flag', address] }), 'Моя ферма.farm');
});

test('a second launch brings the first window forward with its file', async ({
  app,
  folder,
  home,
}) => {
  copyFarm(folder, 'Second.farm');
  const isVisible = () => app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).isVisible());
  await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).hide());

  const second = spawn(electronProgram(), electronArguments(['Second.farm']), {
    cwd: folder,
    env: environmentFor(home, 'en'),
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expectTitle(app, 'Second.farm');
  expect(await isVisible()).toBe(true);
});

test('a damaged save is named, left untouched, and its backup offered', async ({ app, folder }) => {
  const path = copyFarm(folder, 'Home.farm');
  await app.open(path);
  await passDay(app);
  await app.call('shell.save');
  const whole = readFileSync(path);
  await app.open(copyFarm(folder, 'Other.farm'));

  for (const damaged of [
    Buffer.alloc(0),
    whole.subarray(0, whole.length / 2),
    Buffer.alloc(whole.length),
  ]) {
    writeFileSync(path, damaged);
    await app.open(path, ['Cancel']);
    expect((await app.shownDialogs()).at(-1).message).toMatch(/^Home\.farm: The file is damaged/);
    await expectTitle(app, 'Other.farm');
  }
  await app.open(path, ['Restore the backup']);
  await expectDay(app, SAMPLE_DAY + 1);
  await expectTitle(app, '• Home.farm');
  expect(readFileSync(path)).toEqual(Buffer.alloc(whole.length));
});

test('a save of a newer version is refused and never touched', async ({ app, folder }) => {
  const path = join(folder, 'Future.farm');
  const text = JSON.stringify({ ...readJson(samplePath('farm')), version: 999 });
  writeFileSync(path, text);
  await app.open(copyFarm(folder, 'Home.farm'));
  await app.stubDialogs({ open: path });
  await app.menu('File', 'Open…');
  await expect(app.notices).toContainText('Future.farm: Made by a newer version');
  await passDay(app);
  await app.quit();
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('a wrong field is named, and the open farm is untouched', async ({ app, folder }) => {
  await app.open(copyFarm(folder, 'Home.farm'));
  await passDay(app);
  const sample = readJson(samplePath('farm'));
  const withMoney = (money) => JSON.stringify({ ...sample, money: '?' }).replace('"?"', money);

  for (const [text, named] of [
    [withMoney('null'), /“money”.*null/],
    [withMoney('1e999'), /“money”/],
    [withMoney('"NaN"'), /“money”.*NaN/],
    [JSON.stringify({ ...sample, animals: { dragon: 1 } }), /“animals”.*dragon/],
  ]) {
    writeFileSync(join(folder, 'Wrong.farm'), text);
    await app.stubDialogs({ open: join(folder, 'Wrong.farm') });
    await app.call('shell.open');
    expect((await app.shownDialogs()).at(-1).message).toMatch(named);
  }
  writeFileSync(
    join(folder, 'Wrong.farm'),
    JSON.stringify({ ...sample, animals: { chicken: 300 } }),
  );
  await app.menu('File', 'Open…');
  await expect(app.notices).toContainText(/Wrong\.farm: .*“animals”.*land/);
  await expectTitle(app, '• Home.farm');
  await expectDay(app, SAMPLE_DAY + 1);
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
