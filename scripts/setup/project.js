import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeNotices } from '../packaging/notices.js';
import { ASIDE, notice, readIfPresent, ROOT, run } from './run.js';

/** Installs the npm packages, unless this very lock file is installed already. */
export function installPackages() {
  const stamp = join(ROOT, 'node_modules', '.triptych-lock');
  const lock = createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
  if (readIfPresent(stamp) === lock) return;
  notice('installing npm packages');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error'], ASIDE);
  writeFileSync(stamp, lock);
}

export function build() {
  run('electron-vite', ['build', '--logLevel', 'warn'], ASIDE);
  writeNotices();
}
