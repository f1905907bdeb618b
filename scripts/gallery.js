// npm run gallery -- [PICTURE.png] [SECTION…]
import { join, resolve } from 'node:path';
import { installPackages } from './setup/project.js';
import { checkSandbox, installElectron } from './setup/electron.js';
import { IS_ROOT_USER, ROOT, run } from './setup/run.js';
import { runOnOwnScreen } from './setup/window.js';

installPackages();
const { build } = await import('vite');
const { default: vue } = await import('@vitejs/plugin-vue');

const outDir = join(ROOT, 'test-results', 'gallery');
await build({
  root: join(ROOT, 'src', 'renderer', 'gallery'),
  base: './',
  plugins: [vue()],
  logLevel: 'warn',
  build: { outDir, emptyOutDir: true, assetsInlineLimit: 0 },
});

const words = process.argv.slice(2);
const picture = words.find((word) => word.endsWith('.png'));
process.env.TRIPTYCH_GALLERY = JSON.stringify({
  page: join(outDir, 'index.html'),
  sections: words.filter((word) => word !== picture).join(),
  picture: picture && resolve(process.env.INIT_CWD ?? '', picture),
});

const { program } = installElectron();
checkSandbox(program);
const args = [
  join(ROOT, 'scripts', 'gallery', 'window.js'),
  ...(IS_ROOT_USER ? ['--no-sandbox'] : []),
];
(picture ? runOnOwnScreen : run)(program, args);
