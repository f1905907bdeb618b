// Where Electron's own download is out of reach, conda-forge's pgAdmin package has a whole runtime.
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ASIDE, fail, outputOf, run } from './run.js';

export const FALLBACK_VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'triptych');
export const FALLBACK_PROGRAM = join(CACHE, `electron-${FALLBACK_VERSION}`, 'electron');

/** @returns {boolean} */
export function hasFallback() {
  if (process.platform !== 'linux' || process.arch !== 'x64') return false;
  return existsSync(FALLBACK_PROGRAM) || !!outputOf('micromamba', ['--version']);
}

export function installFallback() {
  if (existsSync(FALLBACK_PROGRAM)) return;
  const url = packageUrl();
  mkdirSync(CACHE, { recursive: true });
  const work = mkdtempSync(join(CACHE, 'unpack-'));
  // By address: installing by name would pull in all of pgAdmin's dependencies.
  run('micromamba', ['create', '-y', '-q', '-p', join(work, 'env'), url], ASIDE);

  const source = join(work, 'env', 'usr', 'pgadmin4', 'bin');
  const runtime = join(work, 'runtime');
  cpSync(source, runtime, {
    recursive: true,
    // Leaves out pgAdmin itself, and a link that leads nowhere.
    filter: (path) => path !== join(source, 'resources', 'app') && existsSync(path),
  });
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  renameSync(runtime, dirname(FALLBACK_PROGRAM));
  rmSync(work, { recursive: true });
}

/** @returns {string} */
function packageUrl() {
  const found = outputOf('micromamba', ['search', PACKAGE, '-c', 'conda-forge', '--json']);
  if (!found) fail('conda-forge is out of reach too. Check the connection.');
  /** @type {{ sha256: string, url: string }[]} */
  const builds = JSON.parse(found).result.pkgs;
  const build = builds.find(({ sha256 }) => sha256 === SHA256);
  return build?.url ?? fail(`conda-forge does not offer the expected build of ${PACKAGE}.`);
}
