import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Backups } from './backups';
import { useScratchFolder } from './folder.testing';
import { makeWay } from './replacing';
import { tallyFormat } from './tally.testing';

const at = useScratchFolder();

function saveOf(game, version = 1) {
  writeFileSync(at('old'), JSON.stringify({ format: `triptych-${game}`, version, count: 3 }));
  return at('old');
}

test.each([
  ['a save of another kind', 'heroes', 1, tallyFormat],
  ['a save of a newer version', 'farm', 2, tallyFormat],
  ['a save, by what is no save', 'farm', 1, undefined],
])('replacing %s is refused, unless forced', async (_, game, version, holds) => {
  const path = saveOf(game, version);
  expect((await makeWay(path, { holds })).refusal.code).toBe('file.wouldReplace');
  const backup = await makeWay(path, { holds, force: true });
  expect(JSON.parse(readFileSync(backup.value, 'utf8'))).toMatchObject({ version, count: 3 });
});

test('a save of the same kind goes among the backups, under its own name', async () => {
  await makeWay(saveOf('farm'), { holds: tallyFormat });
  expect(await new Backups(tallyFormat).list()).toMatchObject([
    { value: { count: 3 }, origin: { file: { path: at('old') } } },
  ]);
});

test('a save that cannot be backed up is not replaced, unless forced', async () => {
  writeFileSync(at('backups'), 'a file where the folder should be');
  const path = saveOf('farm');
  expect((await makeWay(path, { holds: tallyFormat })).refusal.code).toBe('file.noBackup');
  expect((await makeWay(path, { holds: tallyFormat, force: true })).ok).toBe(true);
});

test('any other file, or none, is free to be written', async () => {
  writeFileSync(at('old'), 'Round 1');
  for (const name of ['old', 'new']) expect(await makeWay(at(name), {})).toEqual({ ok: true });
});
