import { ASIDE, fail, IS_ROOT_USER, notice, outputOf, run } from './run.js';

export const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1'];

/**
 * Makes sure of Debian or Ubuntu packages. Other systems are left to their owners.
 * @param {string[]} packages
 */
export function installSystemPackages(packages) {
  if (process.platform !== 'linux' || !outputOf('apt-get', ['--version'])) return;
  const missing = packages.filter((name) => !isInstalled(name) && !isInstalled(`${name}t64`));
  if (missing.length === 0) return;

  if (!IS_ROOT_USER) {
    const names = missing.map(currentName).join(' ');
    fail(`system packages are missing. Run: sudo apt-get update && sudo apt-get install ${names}`);
  }
  notice(`installing system packages: ${missing.join(', ')}`);
  const options = { ...ASIDE, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-y', '-qq', ...missing.map(currentName)], options);
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function isInstalled(name) {
  return outputOf('dpkg-query', ['-W', '-f=${Status}', name])?.includes('ok installed') ?? false;
}

/**
 * Debian 13 and Ubuntu 24.04 added `t64` to the names of many libraries.
 * @param {string} name
 * @returns {string}
 */
function currentName(name) {
  return outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name;
}
