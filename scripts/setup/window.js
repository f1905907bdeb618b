import { checkSandbox, installElectron } from './electron.js';
import { run } from './run.js';

/** Xvfb, a driver of the real keyboard and mouse, keyboard layouts, and a reader of PDFs. */
const TEST_TOOLS = ['xvfb', 'xauth', 'xdotool', 'x11-xkb-utils', 'poppler-utils'];

/**
 * Runs a program that drives the real window.
 * @param {string} program
 * @param {string[]} args
 */
export function runWithElectron(program, args) {
  const electron = installElectron(TEST_TOOLS);
  checkSandbox(electron.program);
  run(program, args, { env: { ...process.env, TRIPTYCH_ELECTRON: electron.program } });
}

/**
 * The same, for a program that opens no screen of its own, as the tests do.
 * @param {string} program
 * @param {string[]} args
 */
export function runOnOwnScreen(program, args) {
  if (process.platform !== 'linux') return runWithElectron(program, args);
  delete process.env.WAYLAND_DISPLAY;
  process.env.XDG_SESSION_TYPE = 'x11';
  runWithElectron('xvfb-run', ['-a', '-s', '-screen 0 2600x1500x24', program, ...args]);
}
