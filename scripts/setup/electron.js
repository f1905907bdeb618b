import { spawnSync } from 'node:child_process';
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  FALLBACK_PROGRAM,
  FALLBACK_VERSION,
  hasFallback,
  installFallback,
} from './fallbackElectron.js';
import { ASIDE, fail, IS_ROOT_USER, notice, readIfPresent, ROOT } from './run.js';
import { ELECTRON_LIBRARIES, installSystemPackages } from './system.js';

const PACKAGE = join(ROOT, 'node_modules', 'electron');
/** Spares later runs a download that has just failed. It goes with `node_modules`. */
const DOWNLOAD_FAILED = join(PACKAGE, '.download-failed');

/**
 * Gets Electron and the libraries it needs, and tells the programs started later where it is.
 * @param {string[]} [tools] further system packages to install in the same go
 * @returns {{ program: string, isFallback: boolean }}
 */
export function installElectron(tools = []) {
  installSystemPackages([...ELECTRON_LIBRARIES, ...tools]);
  const official = officialProgram();
  if (official) return { program: official, isFallback: false };

  if (!hasFallback()) {
    fail(
      'could not install Electron. Behind a proxy, set HTTPS_PROXY=http://HOST:PORT. ' +
        'The terminal needs no Electron: try `npm start -- --help`.',
    );
  }
  notice(`the official Electron is out of reach; using ${FALLBACK_VERSION} from conda-forge`);
  installFallback();
  writeFileSync(DOWNLOAD_FAILED, '');
  process.env.ELECTRON_OVERRIDE_DIST_PATH = dirname(FALLBACK_PROGRAM);
  return { program: FALLBACK_PROGRAM, isFallback: true };
}

/** @returns {string | undefined} */
function officialProgram() {
  const pathFile = join(PACKAGE, 'path.txt');
  const usesFallback = existsSync(DOWNLOAD_FAILED) && existsSync(FALLBACK_PROGRAM);
  if (!existsSync(pathFile) && !usesFallback) {
    // Electron's installer calls `require` on an ES module.
    if (!process.features.require_module) {
      fail(`Electron cannot be installed by Node ${process.versions.node}. Use 22.12 or later.`);
    }
    spawnSync(process.execPath, [join(ROOT, 'scripts', 'setup', 'downloadElectron.js')], ASIDE);
  }
  const program = readIfPresent(pathFile);
  return program && join(PACKAGE, 'dist', program);
}

/**
 * Ubuntu 24.04's AppArmor denies Chromium its usual sandbox. The helper that stands in for it must
 * belong to root.
 * @param {string} program
 */
export function checkSandbox(program) {
  const restricted = readIfPresent('/proc/sys/kernel/apparmor_restrict_unprivileged_userns');
  if (IS_ROOT_USER || restricted?.trim() !== '1') return;
  const helper = join(dirname(program), 'chrome-sandbox');
  const { uid, mode } = statSync(helper);
  if (uid === 0 && mode & 0o4000) return;
  fail(
    `AppArmor blocks Chromium's sandbox. Run: sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  );
}
