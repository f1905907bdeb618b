import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { Autosave } from './autosave';
import { MAX_BACKUPS } from './backups';
import { useScratchFolder } from './folder.testing';
import { openFile } from './format';
import { tallyFormat } from './tally.testing';

const at = useScratchFolder();
const origin = { file: { path: '/farms/a.farm', fingerprint: 'f' }, unsaved: true };
const state = (count) => ({ value: { count }, origin });
const start = (onFailure = () => undefined) => new Autosave(tallyFormat, onFailure);
const countsOf = async ({ backups }) => (await backups.list()).map(({ value }) => value.count);

afterEach(() => vi.useRealTimers());

test('a first run has nothing to recover, and nothing to report', async () => {
  expect(await start().recover()).toEqual({});
});

test('the last of many quick changes is what comes back, with its file and unsaved mark', async () => {
  const autosave = start();
  for (let count = 1; count <= 50; count++) {
    autosave.keep(state(count));
    await new Promise(setImmediate);
  }
  await autosave.flush();
  expect(await start().recover()).toEqual({ snapshot: state(50) });
  expect((await openFile(tallyFormat, at('autosave', 'current.farm'))).value).toEqual({
    count: 50,
  });
});

test.each(['{"format":"triptych-fa', '{"format":"triptych-farm","version":999}'])(
  'an unusable autosave is kept aside, and the last good backup stands in',
  async (content) => {
    await start().backUp({ value: { count: 7 }, origin: { unsaved: false } });
    writeFileSync(at('backups', 'farm', `${Date.now() + 1000}.farm`), 'a newer backup, damaged');
    mkdirSync(at('autosave'));
    writeFileSync(at('autosave', 'current.farm'), content);

    const autosave = start();
    const { snapshot, setAside } = await autosave.recover();
    await autosave.flush();
    expect(snapshot).toEqual({ value: { count: 7 }, origin: { unsaved: true } });
    expect(readFileSync(at('autosave', setAside.keptAs), 'utf8')).toBe(content);
    expect(await start().recover()).toEqual({ snapshot });
  },
);

test('a failing autosave is reported once, and catches up when the disk allows', async () => {
  const onFailure = vi.fn();
  const autosave = start(onFailure);
  writeFileSync(at('autosave'), 'a file where the folder should be');
  for (const count of [1, 2]) {
    autosave.keep(state(count));
    expect((await autosave.flush()).ok).toBe(false);
  }
  expect(onFailure).toHaveBeenCalledOnce();

  rmSync(at('autosave'));
  expect((await autosave.flush()).ok).toBe(true);
  expect(onFailure.mock.calls).toEqual([[expect.anything()], [undefined]]);
  expect(await start().recover()).toEqual({ snapshot: state(2) });
});

test('backups are bounded, newest first, and never repeat the one before', async () => {
  const autosave = start();
  for (let count = 1; count <= MAX_BACKUPS + 5; count++) {
    await autosave.backUp(state(count));
    await autosave.backUp(state(count));
  }
  const newest = Array.from({ length: MAX_BACKUPS }, (_, age) => MAX_BACKUPS + 5 - age);
  expect(await countsOf(autosave)).toEqual(newest);
  expect(readdirSync(at('backups', 'farm'))).toHaveLength(MAX_BACKUPS);
});

test('play is backed up every few minutes, not after every move', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const autosave = start();
  for (let minute = 1; minute <= 7; minute++) {
    vi.advanceTimersByTime(60_000);
    autosave.keep(state(minute));
    await autosave.flush();
  }
  expect(await countsOf(autosave)).toEqual([6, 3]);
});

test('a backup made after the clock was put back is still the newest', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const autosave = start();
  await autosave.backUp(state(1));
  vi.setSystemTime(Date.now() - 3_600_000);
  await autosave.backUp(state(2));
  expect(await countsOf(autosave)).toEqual([2, 1]);
});

test('the player’s own copy among the backups is not taken for one', async () => {
  const autosave = start();
  await autosave.backUp(state(1));
  const [name] = readdirSync(at('backups', 'farm'));
  copyFileSync(at('backups', 'farm', name), at('backups', 'farm', name.replace('.', ' (copy).')));
  expect(await countsOf(autosave)).toEqual([1]);
});

test('a backup that cannot be written costs none of the old ones', async () => {
  const autosave = start();
  for (let count = 1; count <= MAX_BACKUPS; count++) await autosave.backUp(state(count));
  const fullDisk = {
    [Symbol.iterator]() {
      throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
    },
  };
  expect((await autosave.backups.add(fullDisk)).refusal.details.fault).toBe('full');
  expect(await countsOf(autosave)).toHaveLength(MAX_BACKUPS);
});
