import { checkSandbox, installElectron } from './electron.js';
import { run } from './run.js';

/** Xvfb, a driver for the native dialogs, and a reader of PDFs. */
const TEST_TOOLS = ['xvfb', 'xauth', 'xdotool', 'poppler-utils'];

/**
 * Runs a program that drives the real window. On Linux it gets a screen of its own, where nothing
 * else can take the keyboard from it.
 * @param {string} program
 * @param {string[]} args
 */
export function runWithWindow(program, args) {
  const electron = installElectron(TEST_TOOLS);
  checkSandbox(electron.program);
  const env = { ...process.env, TRIPTYCH_ELECTRON: electron.program };
  if (process.platform !== 'linux') return run(program, args, { env });
  run('xvfb-run', ['-a', '-s', '-screen 0 2600x1500x24', program, ...args], {
    env: { ...env, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' },
  });
}
