import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { checkSandbox, installElectron } from './setup/electron.js';
import { hasDisplay, ROOT, run } from './setup/run.js';

vi.mock('./setup/electron.js');
vi.mock('./setup/project.js');
vi.mock('./setup/run.js');

async function npmStart(args, { display = true, folder = ROOT } = {}) {
  vi.resetAllMocks();
  vi.resetModules();
  installElectron.mockReturnValue({ program: 'electron' });
  hasDisplay.mockReturnValue(display);
  vi.stubEnv('INIT_CWD', folder);
  process.argv = ['node', 'start.js', ...args];
  await import('./start.js');
  expect(run.mock.lastCall[1].slice(1)).toEqual(args);
}

test.each([
  [['battle'], {}],
  [['--lang', 'ru', 'farm'], {}],
  [['--help'], {}],
  [[], { display: false }],
])('npm start %j %j plays with neither Electron nor its sandbox', async (args, where) => {
  await npmStart(args, where);
  expect(installElectron).not.toHaveBeenCalled();
  expect(checkSandbox).not.toHaveBeenCalled();
});

test.each([
  [[], ROOT],
  [['--lang', 'ru'], ROOT],
  // A bare word is a file only in the folder where the player stands.
  [['triptych'], join(ROOT, 'resources', 'linux')],
])('npm start %j gets Electron ready for the window', async (args, folder) => {
  await npmStart(args, { folder });
  expect(checkSandbox).toHaveBeenCalledWith('electron');
});
