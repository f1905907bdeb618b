import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES, readBytes, writeOwnFile, writeSafely } from './disk';
import { useScratchFolder } from './folder.testing';

const at = useScratchFolder();
const faultOf = (result) => result.refusal?.details.fault;

test('a write replaces the file and leaves nothing else behind', async () => {
  fs.writeFileSync(at('a.farm'), 'a much longer old text');
  expect((await writeSafely(at('a.farm'), 'new')).ok).toBe(true);
  expect(fs.readFileSync(at('a.farm'), 'utf8')).toBe('new');
  expect(fs.readdirSync(at())).toEqual(['a.farm']);
});

test('a temporary file that a kill left is cleared, and one in use is not', async () => {
  const [left, inUse] = ['.triptych-0123456789ab.tmp', '.triptych-ba9876543210.tmp'];
  for (const name of [left, inUse, 'theirs.tmp']) fs.writeFileSync(at(name), '');
  for (const name of [left, 'theirs.tmp']) fs.utimesSync(at(name), 0, 0);
  await writeSafely(at('a.farm'), 'new');
  expect(fs.readdirSync(at()).sort()).toEqual([inUse, 'a.farm', 'theirs.tmp']);
});

test('the longest name that the system allows can be saved', async () => {
  expect((await writeSafely(at(`${'n'.repeat(250)}.farm`), 'new')).ok).toBe(true);
});

test('a folder that is gone is named as the cause, and only our own are made again', async () => {
  const refused = await writeSafely(at('gone', 'a.farm'), 'new');
  expect(refused.refusal).toMatchObject({ file: 'a.farm', details: { fault: 'missing' } });
  expect((await writeOwnFile(at('gone', 'a.farm'), 'new')).ok).toBe(true);
});

test('a folder is neither read nor written over', async () => {
  fs.mkdirSync(at('a.farm'));
  expect(faultOf(await readBytes(at('a.farm')))).toBe('folder');
  expect(faultOf(await writeSafely(at('a.farm'), 'new'))).toBe('folder');
});

test('a file at the limit is read, and one past it is refused by its size', async () => {
  fs.writeFileSync(at('big'), '');
  fs.truncateSync(at('big'), MAX_FILE_BYTES);
  expect((await readBytes(at('big'))).ok).toBe(true);
  fs.truncateSync(at('big'), MAX_FILE_BYTES + 1);
  expect((await readBytes(at('big'))).refusal.code).toBe('file.tooLarge');
});

describe.runIf(process.platform !== 'win32')('on a POSIX system', () => {
  /** Writes 100 kB over `path` from another process, which `shell` and `before` hobble. */
  function writeHobbled(path, { shell = ':', before = '' }) {
    const disk = pathToFileURL(`${import.meta.dirname}/disk.ts`);
    const script = `const { writeSafely } = await import('${disk}'); ${before}
      console.log(JSON.stringify(await writeSafely(process.argv[1], 'x'.repeat(100_000))));`;
    const node = [process.execPath, '--import=tsx', '--input-type=module', '-e', script, path];
    const { stdout } = spawnSync('sh', ['-c', `${shell}; exec "$@"`, 'sh', ...node], {
      env: { ...process.env, TSX_DISABLE_CACHE: '1' },
    });
    return JSON.parse(stdout);
  }
  // Root may write anywhere, so the writer becomes an ordinary user first.
  const AS_USER = { before: 'if (process.getuid() === 0) process.setuid(65534);' };

  test('a disk that fills in mid-write leaves the old file whole', () => {
    fs.writeFileSync(at('a.farm'), 'old');
    // A size limit cuts a write short exactly as a full disk does.
    expect(faultOf(writeHobbled(at('a.farm'), { shell: 'ulimit -f 20' }))).toBe('full');
    expect(fs.readFileSync(at('a.farm'), 'utf8')).toBe('old');
    expect(fs.readdirSync(at())).toEqual(['a.farm']);
  });

  test.each([
    ['folder', 0o555, 0o666],
    ['file', 0o777, 0o444],
  ])('a read-only %s keeps the old file', (_, folderMode, fileMode) => {
    fs.writeFileSync(at('a.farm'), 'old');
    fs.chmodSync(at('a.farm'), fileMode);
    fs.chmodSync(at(), folderMode);
    const result = writeHobbled(at('a.farm'), AS_USER);
    fs.chmodSync(at(), 0o700);
    expect(faultOf(result)).toBe('denied');
    expect(fs.readFileSync(at('a.farm'), 'utf8')).toBe('old');
  });

  test('saving through a link updates its file, which keeps its permissions', async () => {
    fs.writeFileSync(at('real.farm'), 'old', { mode: 0o600 });
    fs.symlinkSync(at('real.farm'), at('link.farm'));
    await writeSafely(at('link.farm'), 'new');
    expect(fs.readFileSync(at('real.farm'), 'utf8')).toBe('new');
    expect(fs.statSync(at('real.farm')).mode & 0o777).toBe(0o600);
  });

  test('a mode that the umask would narrow is kept', async () => {
    fs.writeFileSync(at('a.farm'), 'old');
    fs.chmodSync(at('a.farm'), 0o666);
    await writeSafely(at('a.farm'), 'new');
    expect(fs.statSync(at('a.farm')).mode & 0o777).toBe(0o666);
  });

  test('a pipe is refused instead of being waited on', async () => {
    spawnSync('mkfifo', [at('pipe')]);
    expect(faultOf(await readBytes(at('pipe')))).toBe('folder');
    expect(faultOf(await writeSafely(at('pipe'), 'new'))).toBe('folder');
  });
});
