import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { ok } from '#shared/result';
import { MAX_BACKUPS } from './backups';
import { launch } from './document.testing';
import { disk } from './faultyDisk.testing';
import { useScratchFolder } from './folder.testing';

vi.mock('node:fs/promises', async (real) =>
  (await import('./faultyDisk.testing')).faulty(await real()),
);

const at = useScratchFolder();
const countIn = (...path) => JSON.parse(readFileSync(at(...path), 'utf8')).count;
const backedUp = async ({ autosave }) => (await autosave.backups.list()).map((b) => b.value.count);
const choosePath = async () => ok(at('a.farm'));
const hold = (name, code = 'EBUSY') => {
  disk.failure = (operation, path) => operation === 'readFile' && path.endsWith(name) && code;
};

afterEach(() => void (disk.failure = () => undefined));

test('a backup that cannot be made stops New, and asks', async () => {
  const askToLose = vi.fn();
  const document = await launch({ askToLose, choosePath });
  writeFileSync(at('backups'), 'a file where the folder should be');
  document.changed({ count: 7 });
  expect((await document.startAnew({ count: 0 })).refusal.code).toBe('cancelled');
  expect(document.value).toEqual({ count: 7 });
  expect(askToLose.mock.calls).toMatchObject([['backup', { details: { fault: 'blocked' } }]]);

  askToLose.mockResolvedValue('saveAs');
  await document.startAnew({ count: 0 });
  expect([document.value.count, countIn('a.farm')]).toEqual([0, 7]);
});

test('a backup that has been deleted is made again', async () => {
  const document = await launch({ choosePath });
  document.changed({ count: 7 });
  await document.save();
  rmSync(at('backups'), { recursive: true });
  await document.startAnew({ count: 0 });
  expect(await backedUp(document)).toEqual([7]);
});

test('quitting writes the autosave again, also of a game that was only resumed', async () => {
  const first = await launch();
  first.changed({ count: 7 });
  await first.leave();
  const second = await launch();
  rmSync(at('autosave'), { recursive: true });
  expect((await second.leave()).ok).toBe(true);
  expect((await launch()).value).toEqual({ count: 7 });
});

test('an old backup that cannot be deleted blocks neither saving nor quitting', async () => {
  const document = await launch({ choosePath });
  mkdirSync(at('backups', 'farm', '1.farm', 'inside'), { recursive: true });
  for (let count = 1; count <= MAX_BACKUPS + 2; count++) {
    document.changed({ count });
    expect((await document.startAnew({ count: 0 })).ok).toBe(true);
  }
  expect((await document.leave()).ok).toBe(true);
  expect(await backedUp(document)).toHaveLength(MAX_BACKUPS);
});

test('undoing back to the saved game takes the unsaved mark away', async () => {
  const document = await launch({ choosePath });
  document.changed({ count: 7 });
  await document.save();
  const marks = [8, 7, 0].map((count) => (document.changed({ count }), document.view.unsaved));
  expect(marks).toEqual([true, false, true]);
  await document.leave();
});

test('Save as keeps a backup of the game that it replaces', async () => {
  writeFileSync(at('a.farm'), '{"format":"triptych-farm","version":1,"count":3}');
  const document = await launch({ choosePath });
  document.changed({ count: 7 });
  await document.saveAs();
  expect(await backedUp(document)).toEqual([7, 3]);
  await document.leave();
});

test.each(['EBUSY', 'EPERM', 'EACCES'])('a file held for a moment (%s) is saved', async (code) => {
  const document = await launch({ choosePath });
  let refusals = 2;
  disk.failure = (operation) => operation === 'rename' && refusals-- > 0 && code;
  expect((await document.save()).ok).toBe(true);
  expect(refusals).toBeLessThan(0);
  await document.leave();
});

test('a locked autosave is not taken for a damaged one', { tags: 'slow' }, async () => {
  const first = await launch();
  first.changed({ count: 7 });
  await first.leave();

  hold('current.farm');
  await (await launch()).leave();
  expect(readdirSync(at('autosave'))).toEqual(['current.farm']);
  const playedOn = await launch();
  playedOn.changed({ count: 1 });
  expect((await playedOn.autosave.flush()).refusal.details.fault).toBe('locked');
  expect(countIn('autosave', 'current.farm')).toBe(7);

  hold('nothing');
  await playedOn.leave();
  expect([countIn('autosave', 'current.farm'), await backedUp(playedOn)]).toEqual([1, [7]]);
});

test('a cleared autosave brings nothing back, even after a quit', async () => {
  const document = await launch();
  document.changed({ count: 7 });
  await document.autosave.flush();
  await document.autosave.clear();
  await document.autosave.rewrite();
  expect(existsSync(at('autosave', 'current.farm'))).toBe(false);
});
