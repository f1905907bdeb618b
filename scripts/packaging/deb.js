// dpkg-deb is called directly: electron-builder's deb target downloads helper programs, and
// electron-installer-debian refuses to install on Windows, which would break `npm ci` there.
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf, ROOT, run } from '../setup/run.js';

/** What Electron links to, less what these bring with them. The `t64` names provide the old ones. */
const DEPENDS = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxss1',
  'libudev1',
  'xdg-utils',
];

const FILES = {
  'usr/bin/triptych': 'resources/linux/triptych',
  'usr/share/applications/triptych.desktop': 'resources/linux/triptych.desktop',
  'usr/share/mime/packages/triptych.xml': 'resources/linux/triptych.xml',
  'usr/share/icons/hicolor/256x256/apps/triptych.png': 'resources/icon-256.png',
  'usr/share/doc/triptych/copyright': 'LICENSE',
  'usr/share/doc/triptych/NOTICES.md': 'out/NOTICES.md',
};

/**
 * Makes `dist/*.deb` from the folder that electron-builder has unpacked.
 * @param {string} appFolder
 */
export function makeDeb(appFolder) {
  const tree = join(ROOT, 'dist', 'deb');
  rmSync(tree, { recursive: true, force: true });
  cpSync(appFolder, join(tree, 'usr/lib/triptych'), { recursive: true, verbatimSymlinks: true });
  for (const [to, from] of Object.entries(FILES)) cpSync(join(ROOT, from), join(tree, to));

  const { version, description, author } = JSON.parse(
    readFileSync(join(ROOT, 'package.json'), 'utf8'),
  );
  const architecture = outputOf('dpkg', ['--print-architecture'])?.trim();
  const control = {
    Package: 'triptych',
    Version: version,
    Architecture: architecture,
    Maintainer: author,
    'Installed-Size': parseInt(outputOf('du', ['-sk', tree]) ?? ''),
    Depends: DEPENDS.join(', '),
    Section: 'games',
    Priority: 'optional',
    Description: description,
  };
  mkdirSync(join(tree, 'DEBIAN'));
  const fields = Object.entries(control).map(([name, value]) => `${name}: ${value}\n`);
  writeFileSync(join(tree, 'DEBIAN', 'control'), fields.join(''));

  // The same permissions whatever the builder's umask.
  run('chmod', ['-R', 'u=rwX,go=rX', tree]);
  // Chromium's sandbox falls back on this helper where user namespaces are restricted.
  chmodSync(join(tree, 'usr/lib/triptych/chrome-sandbox'), 0o4755);
  const deb = join('dist', `triptych_${version}_${architecture}.deb`);
  run('dpkg-deb', ['--root-owner-group', '-Zxz', '-z2', '--build', tree, deb]);
  rmSync(tree, { recursive: true });
}
