import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { electronArguments, electronProgram, environmentFor } from './support/paths';
import { xdotool } from './support/screen';
import { expect, test } from './support/test';

function writeSettings(home, content) {
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, 'settings.json'), content);
}

const boundsOf = (app) => app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).getBounds());
const isDark = (app) => app.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);

for (const [kind, content] of [
  ['An empty', ''],
  ['A cut-off', '{"language": "r'],
  ['A nonsensical', '{"theme": 7}'],
]) {
  test(`${kind} settings file is kept aside, and the app starts and says so`, async ({
    launch,
    home,
  }) => {
    writeSettings(home, content);
    const app = await launch();
    const kept = readdirSync(home).find((name) => name.endsWith('.kept'));
    await expect(app.notices).toContainText(
      `settings are reset. The old file is kept as “${kept}”`,
    );

    await app.call('shell.prefer', { theme: 'dark' });
    expect(readFileSync(join(home, kept), 'utf8')).toBe(content);
    await app.quit();
    expect(JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8')).theme).toBe('dark');
  });
}

for (const encoding of ['utf8', 'utf16le']) {
  test(`settings re-saved by an editor in ${encoding} still hold`, async ({ launch, home }) => {
    writeSettings(home, Buffer.from('\ufeff{\r\n"language": "ru"\r\n}', encoding));
    const app = await launch({ language: null });
    await expect(app.page.locator('h1')).toHaveText('Битва');
  });
}

test('the theme, the sound and the window’s place are remembered', async ({ launch }) => {
  const first = await launch();
  await first.menu('View', 'Theme', 'Dark');
  await expect.poll(() => isDark(first)).toBe(true);
  await first.page.getByRole('button', { name: 'Mute sounds' }).click();
  await first.resize(1024, 700);
  const bounds = await boundsOf(first);
  await first.quit();

  const second = await launch();
  expect(await isDark(second)).toBe(true);
  expect(await boundsOf(second)).toEqual(bounds);
  await expect(
    second.page.getByRole('button', { name: 'Mute sounds', pressed: true }),
  ).toBeVisible();
});

test('a window remembered on a screen that is gone comes back in sight', async ({
  launch,
  home,
}) => {
  const bounds = { x: -9000, y: 9000, width: 1024, height: 700 };
  writeSettings(home, JSON.stringify({ window: { bounds, maximized: false } }));
  const { x, y, width } = await boundsOf(await launch());
  expect([x >= 0, y < 1000, width]).toEqual([true, true, 1024]);
});

test('--lang sets the language of the window and of its native menu', async ({ launch }) => {
  const app = await launch({ language: null, args: ['--lang', 'ru'] });
  await app.menu('Вид', 'Герои');
  await expect(app.page.locator('h1')).toHaveText('Герои');
});

test(
  'a data folder that cannot be written is named in a dialog',
  { tag: '@linux' },
  async ({ home }) => {
    writeFileSync(home, 'a file where the folder should be');
    const child = spawn(electronProgram(), electronArguments([]), {
      env: environmentFor(home, 'en'),
    });
    const [said, exit] = [text(child.stderr), once(child, 'exit')];
    const dialog = () => xdotool('search', '--onlyvisible', '--pid', child.pid).catch(() => '');
    await expect.poll(dialog).not.toBe('');
    await xdotool('windowfocus', '--sync', await dialog(), 'key', 'Escape');
    expect(await exit).toEqual([1, null]);
    expect(await said).toContain(`it cannot write to its own folder:\n${home}`);
  },
);
