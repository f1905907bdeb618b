// A power cut cannot be staged, so this watches the calls that make a save survive one.
import { basename } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeSafely } from './disk';
import { useScratchFolder } from './folder.testing';

const calls = vi.hoisted(() => []);

vi.mock('node:fs/promises', async (importOriginal) => {
  const real = await importOriginal();
  return {
    ...real,
    async open(path, ...options) {
      const handle = await real.open(path, ...options);
      const sync = handle.sync.bind(handle);
      handle.sync = () => sync().finally(() => calls.push(`flush ${basename(path)}`));
      return handle;
    },
    rename: (from, to) => real.rename(from, to).then(() => calls.push('rename')),
  };
});

const at = useScratchFolder();

test.runIf(process.platform !== 'win32')(
  'the new file is flushed before its rename, and the folder after',
  async () => {
    await writeSafely(at('a.farm'), 'new');
    expect(calls).toEqual([
      expect.stringMatching(/^flush \.triptych-\w+\.tmp$/),
      'rename',
      `flush ${basename(at())}`,
    ]);
  },
);
