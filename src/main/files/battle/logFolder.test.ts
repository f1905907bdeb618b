import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { playBattle } from '#engines/battle/seeded';
import { setupOf } from '#shared/battle/figures';
import { TEXTS } from '#shared/texts/index';
import { keepLog, LOG_LIMITS, logFolder, recentBattles } from './logFolder';

const LOG = playBattle(setupOf({ light: 'elves', dark: 'orcs' }), '42');
const NOON = new Date('2030-05-01T12:00:00Z');

beforeEach(() => {
  const home = mkdtempSync(join(tmpdir(), 'triptych-'));
  vi.stubEnv('TRIPTYCH_HOME', home);
  mkdirSync(logFolder());
  return () => rmSync(home, { recursive: true });
});

function plant(year, bytes = 0, extension = 'battle') {
  const name = `${year}-01-01T00-00-00-000Z_old_humans-undead.${extension}`;
  writeFileSync(join(logFolder(), name), '');
  truncateSync(join(logFolder(), name), bytes);
  return name;
}

test('a battle is kept as text and as a replay, and listed first, without its result', async () => {
  plant(2020);
  const { value } = await keepLog({ ...LOG, seed: '../Ёж:1' }, TEXTS.en, NOON);
  const stem = '2030-05-01T12-00-00-000Z__Ёж_1_elves-orcs';
  expect(value.map((path) => basename(path))).toEqual([`${stem}.txt`, `${stem}.battle`]);
  expect(await recentBattles(30)).toEqual([
    { name: `${stem}.battle`, time: NOON.getTime(), seed: '../Ёж:1', light: 'elves', dark: 'orcs' },
    expect.objectContaining({ seed: undefined, light: 'humans' }),
  ]);
});

test('the seeds of the logs that the release kept are listed as they were typed', async () => {
  cpSync('releases/1/player/home/logs', logFolder(), { recursive: true });
  expect((await recentBattles(30)).map(({ seed }) => seed)).toEqual(['utkkn378', '1/2: what?']);
  expect(await recentBattles(1)).toMatchObject([{ seed: 'utkkn378' }]);
});

test.each(['7 ', 'x'.repeat(64), 'a_b'])('the seed “%s” is listed whole', async (seed) => {
  await keepLog({ ...LOG, seed }, TEXTS.en, NOON);
  expect(await recentBattles(30)).toMatchObject([{ seed }]);
});

test('a log that could not be read is tried again, and one that could is not', async () => {
  await keepLog(LOG, TEXTS.en, NOON);
  const [listed] = await recentBattles(30);
  expect(await recentBattles(30, [{ ...listed, seed: undefined }])).toEqual([listed]);
  expect(await recentBattles(30, [{ ...listed, seed: 'known' }])).toMatchObject([
    { seed: 'known' },
  ]);
});

test('past the limit of battles the oldest goes, and the player’s own files stay', async () => {
  const oldest = [plant(1000), plant(1000, 0, 'txt')];
  for (let n = 1; n < LOG_LIMITS.battles; n++) plant(1000 + n);
  const own = ['notes.txt', oldest[0].replace('.battle', ' - Copy.battle'), `best ${oldest[0]}`];
  for (const name of own) writeFileSync(join(logFolder(), name), '');

  await keepLog(LOG, TEXTS.en, NOON);
  const left = readdirSync(logFolder());
  expect(await recentBattles(Infinity)).toHaveLength(LOG_LIMITS.battles);
  expect(left).toEqual(expect.arrayContaining(own));
  expect(left.filter((name) => oldest.includes(name))).toEqual([]);
});

test('past the limit of bytes the oldest goes', async () => {
  const [older, newer] = [2001, 2002].map((year) => plant(year, LOG_LIMITS.bytes / 2));
  await keepLog(LOG, TEXTS.en, NOON);
  expect(readdirSync(logFolder())).toContain(newer);
  expect(readdirSync(logFolder())).not.toContain(older);
});

test('the log just written stays, even if the clock was set back', async () => {
  plant(2999, LOG_LIMITS.bytes);
  await keepLog(LOG, TEXTS.en, NOON);
  expect(readdirSync(logFolder()).filter((name) => name.startsWith('2030'))).toHaveLength(2);
});

test('a folder that cannot be made is reported, and lists nothing', async () => {
  rmSync(logFolder(), { recursive: true });
  writeFileSync(logFolder(), '');
  expect((await keepLog(LOG, TEXTS.en)).refusal.code).toBe('file.cannotWrite');
  expect(await recentBattles(30)).toEqual([]);
});
