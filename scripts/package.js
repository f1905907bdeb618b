// Makes this system's installers in `dist`: a .deb, an NSIS setup, or a .dmg.
import { dirname, join } from 'node:path';
import { makeDeb } from './packaging/deb.js';
import { installElectron } from './setup/electron.js';
import { FALLBACK_VERSION } from './setup/fallbackElectron.js';
import { build, installPackages } from './setup/project.js';
import { notice, outputOf, ROOT, run } from './setup/run.js';

installPackages();
build();
const { program, isFallback } = installElectron();

if (isFallback) {
  notice('this package is built on the fallback Electron: it is for testing, not for release');
  const runtime = [`-c.electronDist=${dirname(program)}`, `-c.electronVersion=${FALLBACK_VERSION}`];
  run('electron-builder', runtime);
} else {
  run('electron-builder', []);
}

if (process.platform === 'linux' && outputOf('dpkg-deb', ['--version'])) {
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  makeDeb(join(ROOT, 'dist', unpacked));
}
