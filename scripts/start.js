import { join } from 'node:path';
import { checkSandbox, installElectron } from './setup/electron.js';
import { build, installPackages } from './setup/project.js';
import { hasDisplay, ROOT, run } from './setup/run.js';

const args = process.argv.slice(2);
// npm moves to the project's folder, but the player names files from their own.
process.chdir(process.env.INIT_CWD ?? '.');

installPackages();
build();
const makesPdf = args.some((arg) => /(^|[.=])pdf$/i.test(arg));
if (makesPdf || (await opensWindow())) checkSandbox(installElectron().program);
run(process.execPath, [join(ROOT, 'out', 'main', 'cli.js'), ...args], { cwd: process.cwd() });

/**
 * Asks the app's own rule, which is TypeScript and so has to wait for the packages.
 * @returns {Promise<boolean>}
 */
async function opensWindow() {
  if (!hasDisplay()) return false;
  const { tsImport } = await import('tsx/esm/api');
  /** @type {typeof import('../src/main/terminal/invocation')} */
  const { wantsTerminal } = await tsImport('../src/main/terminal/invocation.ts', {
    parentURL: import.meta.url,
    // Or tsx would read whatever tsconfig.json lies in the player's folder.
    tsconfig: false,
  });
  return !wantsTerminal(args);
}
