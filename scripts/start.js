import { join } from 'node:path';
import { checkSandbox, installElectron } from './setup/electron.js';
import { build, installPackages } from './setup/project.js';
import { hasDisplay, ROOT, run } from './setup/run.js';

installPackages();
build();
if (hasDisplay()) checkSandbox(installElectron().program);
run(process.execPath, [join(ROOT, 'out', 'main', 'cli.js'), ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
});
