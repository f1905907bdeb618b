// The real disk, with failures put in its way. Use as:
// vi.mock('node:fs/promises', async (real) => (await import('./faultyDisk.testing')).faulty(await real()));

/** `failure(operation, path)` gives the error code for an operation to fail with, if it is to. */
export const disk = { failure: () => undefined };

export function faulty(real) {
  const wrap =
    (name, operation, subject = undefined) =>
    async (...args) => {
      const code = disk.failure(name, subject ?? args[0]);
      if (!code) return operation(...args);
      // A write gets some of the way before it fails.
      if (name === 'writeFile') await operation(args[0], args[1].slice(0, 20));
      throw Object.assign(new Error(code), { code });
    };
  const names = ['access', 'mkdir', 'readdir', 'readFile', 'rename', 'rm', 'stat', 'writeFile'];
  return {
    ...real,
    ...Object.fromEntries(names.map((name) => [name, wrap(name, real[name])])),
    open: wrap('open', async (path, ...options) => {
      // A real flush would only slow the test down.
      const sync = wrap('sync', () => undefined, path);
      return Object.assign(await real.open(path, ...options), { sync });
    }),
  };
}
