// A screen of one's own on Linux, and real input on it. Tests that use the input are tagged @linux.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

/** Starts an X server for every program that this process launches. Gives a way to stop it. */
export async function openScreen(size) {
  const options = ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  process.env.XDG_SESSION_TYPE = 'x11';
  delete process.env.WAYLAND_DISPLAY;
  return () => server.kill();
}

async function run(program, args) {
  const { stdout } = await promisify(execFile)(program, args.map(String), { timeout: 30_000 });
  return stdout.trim();
}

export const xdotool = (...args) => run('xdotool', args);

/** X's codes for places on the keyboard, named as on an English one. */
const PLACES = { Ctrl: 37, Q: 24, W: 25, Y: 29, A: 38, S: 39, Z: 52, N: 57 };

/** Presses keys by their places, as in `Ctrl+Z`, on a layout such as `de`, `fr` or `ru`. */
export async function pressOnLayout(app, layout, places) {
  await focusWindow(app);
  await run('setxkbmap', [layout]);
  const codes = places.split('+').map((place) => PLACES[place]);
  await xdotool('key', codes.join('+'));
}

export const resetLayout = () => run('setxkbmap', ['us']);

export async function focusWindow(app) {
  const id = await app.inMain(({ BrowserWindow }) =>
    BrowserWindow.fromId(1).getNativeWindowHandle().readUInt32LE(),
  );
  await xdotool('windowfocus', '--sync', id);
  await app.page.waitForFunction(() => document.hasFocus());
}

/** Double-clicks with the system's own pointer, as quickly as a person does. */
export async function doubleClick(app, control) {
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  const page = await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).getContentBounds());
  const [x, y] = [page.x + box.x + box.width / 2, page.y + box.y + box.height / 2].map(Math.round);
  await app.page.evaluate(() => {
    window.released = 0;
    window.onpointerup = () => window.released++;
  });
  await xdotool('mousemove', x, y, 'click', '--repeat', 2, '--delay', 120, 1);
  await app.page.waitForFunction(() => window.released === 2);
  // Left where it is, the pointer would hover over the next test's window.
  await xdotool('mousemove', 0, 0);
}
