import { checkSandbox, installElectron } from './setup/electron.js';
import { installPackages } from './setup/project.js';
import { IS_ROOT_USER, run } from './setup/run.js';

installPackages();
const { program } = installElectron();
checkSandbox(program);
run('electron-vite', ['dev', '--watch', ...(IS_ROOT_USER ? ['--noSandbox'] : [])], {
  env: { ...process.env, ELECTRON_EXEC_PATH: program },
});
