import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './support/paths';
import { expect, test as base } from './support/test';

base.use({ firstGame: 'heroes' });

const PAGE = 'app://triptych/index.html';

const test = base.extend({
  /** A site of the test's own, which no page should ever reach. */
  site: async ({ app }, use) => {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end('hello');
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    await use(`http://127.0.0.1:${server.address().port}/`);
    server.close();
    expect(requests).toEqual([]);
    // Chromium logs each thing that it blocks.
    app.errors = app.errors.filter(
      (error) => !/Content Security Policy|Fetch API cannot load/.test(error),
    );
  },
});

test('the page is sandboxed, comes from our own protocol, and sees only the bridge', async ({
  app,
}) => {
  expect(app.page.url()).toBe(PAGE);
  const preferences = await app.inMain(({ BrowserWindow }) =>
    BrowserWindow.fromId(1).webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });
  const seen = await app.page.evaluate(() => [
    typeof require,
    typeof process,
    Object.keys(window.triptych),
  ]);
  expect(seen).toEqual(['undefined', 'undefined', ['call', 'openDropped', 'listen']]);
});

test('the content security policy stops inline code and the network', async ({ app, site }) => {
  await app.page.evaluate((url) => {
    window.blocked = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.blocked.push(event.effectiveDirective),
    );
    const add = (tag, properties) =>
      document.head.append(Object.assign(document.createElement(tag), properties));
    add('script', { textContent: 'window.ran = true' });
    add('style', { textContent: 'body { display: none }' });
    add('img', { src: url });
    add('iframe', { src: url });
    setTimeout('window.ran = true');
    fetch(url).catch(() => undefined);
  }, site);
  await expect
    .poll(() => app.page.evaluate(() => window.blocked.sort()))
    .toEqual([
      'connect-src',
      'frame-src',
      'img-src',
      'script-src',
      'script-src-elem',
      'style-src-elem',
    ]);
  expect(await app.page.evaluate(() => window.ran)).toBeUndefined();
});

test('the page cannot open a window or go elsewhere', async ({ app, site }) => {
  expect(await app.page.evaluate((url) => window.open(url), site)).toBeNull();
  expect(app.electron.windows()).toHaveLength(1);

  const prevented = await app.inMain(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.fromId(1);
    void webContents.executeJavaScript(`location.href = '${url}'`);
    return new Promise((resolve) => {
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
    });
  }, site);
  expect(prevented).toBe(true);
  expect(await app.page.evaluate(() => location.href)).toBe(PAGE);
});

test('every permission is denied', async ({ app }) => {
  const states = await app.page.evaluate(async () => [
    await Notification.requestPermission(),
    (await navigator.permissions.query({ name: 'geolocation' })).state,
    (await navigator.permissions.query({ name: 'clipboard-read' })).state,
  ]);
  expect(states).toEqual(['denied', 'denied', 'denied']);
});

test('the protocol serves the renderer’s files and nothing beyond them', async ({ app }) => {
  const status = (url) =>
    app.inMain(async ({ net }, address) => (await net.fetch(address)).status, url);
  expect(await status(PAGE)).toBe(200);
  for (const path of [
    '../main/cli.js',
    '%2e%2e/main/cli.js',
    '..%2fmain%2fcli.js',
    '..\\main\\cli.js',
  ]) {
    expect(await status(`app://triptych/${path}`), path).toBe(404);
  }
});

test('a call with an unknown name or a wrong argument is refused', async ({ app }) => {
  for (const [name, argument] of [
    ['shell.format', undefined],
    ['constructor', undefined],
    [42, undefined],
    ['shell.show', 'chess'],
    ['shell.save', '/somewhere/else.farm'],
    ['shell.prefer', { lastFolder: '/' }],
    ['shell.restore', '../settings'],
    ['shell.openDropped', join(ROOT, 'samples', 'v1.farm')],
  ]) {
    expect((await app.call(name, argument)).refusal.code, String(name)).toBe('call.invalid');
  }
});

test('a call from another window, or from a foreign page in ours, is refused', async ({
  app,
  folder,
}) => {
  writeFileSync(join(folder, 'foreign.html'), '<p>Not ours</p>');
  const codes = await app.inMain(
    async ({ BrowserWindow }, { preload, own, foreign }) => {
      const callFrom = async (window, url) => {
        await window.loadURL(url);
        const result = await window.webContents.executeJavaScript(
          `triptych.call('shell.show', 'farm')`,
        );
        return result.refusal?.code;
      };
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      return [await callFrom(other, own), await callFrom(BrowserWindow.fromId(1), foreign)];
    },
    {
      preload: join(ROOT, 'out', 'preload', 'index.cjs'),
      own: PAGE,
      foreign: pathToFileURL(join(folder, 'foreign.html')).href,
    },
  );
  expect(codes).toEqual(['call.invalid', 'call.invalid']);
});

test('no library has left an unchecked channel open', async ({ app }) => {
  // Electron's own listener for errors is not a channel.
  expect(await app.inMain(({ ipcMain }) => ipcMain.eventNames())).toEqual(['error', 'call']);
});
