// Makes this system's installers in `dist`: a .deb and an AppImage, an NSIS setup, or a .dmg.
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
  // With no internet access there is no AppImage either, whose tools are downloaded.
  const runtime = [`-c.electronDist=${dirname(program)}`, `-c.electronVersion=${FALLBACK_VERSION}`];
  run('electron-builder', ['--linux', 'dir', ...runtime]);
} else {
  run('electron-builder', []);
}

if (process.platform === 'linux' && outputOf('dpkg-deb', ['--version'])) {
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  makeDeb(join(ROOT, 'dist', unpacked));
}
