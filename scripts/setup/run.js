// The set-up scripts run before anything is installed, so they are plain JavaScript on Node alone.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const IS_ROOT_USER = process.getuid?.() === 0;

process.env.PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);

/** @param {string} message */
export function notice(message) {
  console.error(`triptych: ${message}`);
}

/** @type {(message: string) => never} */
export const fail = (message) => {
  notice(message);
  process.exit(1);
};

/**
 * Runs a program in the project's folder, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  // On Windows, npm and its tools are .cmd files, which only a shell starts.
  const shell = process.platform === 'win32' && program !== process.execPath;
  const result = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', shell, ...options });
  if (result.error) fail(`could not run ${program}: ${result.error.message}`);
  if (result.status !== 0) process.exit(result.status ?? 1);
}

/**
 * Keeps a set-up step off standard output and input, which belong to the game.
 * @type {import('node:child_process').SpawnSyncOptions}
 */
export const ASIDE = { stdio: ['ignore', 2, 2] };

/**
 * A program's standard output, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function outputOf(program, args) {
  const result = spawnSync(program, args, { encoding: 'utf8' });
  return result.status === 0 ? result.stdout : undefined;
}

/**
 * @param {string} path
 * @returns {string | undefined}
 */
export function readIfPresent(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}
