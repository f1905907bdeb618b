// The quick check, for everyday use: all that `npm test` does but the slow tests and the windows.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages } from './setup/project.js';
import { outputOf, ROOT, run } from './setup/run.js';

installPackages();

/** @param {string[]} args */
const filesFromGit = (...args) => (outputOf('git', ['-C', ROOT, ...args, '-z']) ?? '').split('\0');
const changed = [
  ...filesFromGit('diff', '--name-only', 'HEAD'),
  ...filesFromGit('ls-files', '--others', '--exclude-standard'),
].filter((file) => file !== '' && existsSync(join(ROOT, file)));

if (changed.length > 0) {
  run('prettier', ['--check', '--ignore-unknown', ...changed]);
  run('eslint', ['--no-warn-ignored', ...changed]);
}
run('npm', ['run', 'typecheck']);
run('vitest', ['run', '--tags-filter', '!slow', '--reporter', 'dot']);
