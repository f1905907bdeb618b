// Seeded evenings of play, each run again with every one of its file operations failing in turn.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { Random } from '#engines/random';
import { ok } from '#shared/result';
import { addBackup } from './backups';
import { launch } from './document.testing';
import { disk } from './faultyDisk.testing';
import { useScratchFolder } from './folder.testing';
import { readSavedFile } from './format';

vi.mock('node:fs/promises', async (real) =>
  (await import('./faultyDisk.testing')).faulty(await real()),
);
vi.mock('node:timers/promises', () => ({ setTimeout: async () => undefined }));

const at = useScratchFolder();
afterEach(() => vi.useRealTimers());

/** Every game on disk. A file that is not whole fails the test. */
function countsOnDisk() {
  return readdirSync(at(), { recursive: true })
    .filter((name) => name.endsWith('.farm'))
    .map((name) => JSON.parse(readFileSync(at(name), 'utf8')).count);
}

const ACTIONS = {
  save: (document) => document.save(),
  saveAs: (document) => document.saveAs(),
  new: (document) => document.startAnew({ count: 0 }),
  async open(document) {
    const file = await readSavedFile(at('1.farm'));
    return file.ok ? document.open(file.value) : file;
  },
  async restore(document) {
    return document.restore((await document.autosave.backups.newest())?.time ?? 0);
  },
};

/** Plays an evening, and checks what it left. Gives the number of its file operations. */
async function playEvening(seed, trouble, from) {
  rmSync(at(), { recursive: true });
  mkdirSync(at());
  let operations = 0;
  const fails = { once: () => operations === from, lasting: () => operations >= from };
  disk.failure = () => (++operations, (fails[trouble] ?? fails.lasting)() ? 'EIO' : undefined);
  // To the disk, a kill is a failure of everything from then on, after which nothing is heard.
  const isKilled = () => trouble === 'kill' && operations >= from;

  const random = new Random(seed);
  let files = 0;
  let wasAsked;
  const document = await launch({
    askToSave: async () => (random.below(3) === 0 && files > 1 ? 'save' : 'discard'),
    askToLose: async () => ((wasAsked = true), 'lose'),
    choosePath: async () => ok(at(`${++files}.farm`)),
  });

  /** Games that the app has let go of, or said that it saved, without asking whether to lose them. */
  const promised = [];
  let mustComeBack;
  const others = ['saveAs', 'new', 'open', 'restore'];
  const order = ['save'];
  while (others.length > 0) order.push(...others.splice(random.below(others.length), 1));
  for (const [step, name] of [...order, 'quit'].entries()) {
    const count = step + 1;
    document.changed({ count });
    if (random.below(2) && (await document.autosave.flush()).ok) mustComeBack = count;
    wasAsked = false;
    const result = await (name === 'quit' ? document.leave() : ACTIONS[name](document));
    if (isKilled()) break;
    if (!result.ok) expect(document.value).toEqual({ count });
    if (result.ok && !wasAsked) promised.push(count);
    mustComeBack = name === 'quit' && !wasAsked ? count : undefined;
  }
  await document.autosave.flush();
  disk.failure = () => undefined;

  const story = `${order} with ${trouble} from operation ${from}`;
  const wanted = mustComeBack ? [...promised, mustComeBack] : promised;
  expect(countsOnDisk(), story).toEqual(expect.arrayContaining(wanted));
  if (mustComeBack && !isKilled()) {
    expect((await launch()).value, story).toEqual({ count: mustComeBack });
  }
  return operations;
}

test.each(['once', 'lasting', 'kill'])(
  'no work is lost without a question, whichever file operation fails: %s',
  { tags: ['slow'] },
  async (trouble) => {
    // A failing autosave would otherwise try again in the middle of a later evening.
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    for (const seed of ['a', 'b']) {
      const operations = await playEvening(seed, trouble, Infinity);
      expect(operations).toBeGreaterThan(50);
      for (let from = 1; from <= operations; from++) await playEvening(seed, trouble, from);
    }
  },
);

test('a backup that cannot see the others does not take the name of one', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  await addBackup('farm', '{ "count": 1 }');
  disk.failure = (operation) => (operation === 'readdir' ? 'EIO' : undefined);
  const added = await addBackup('farm', '{ "count": 2 }');
  disk.failure = () => undefined;
  expect(countsOnDisk()).toEqual([1]);
  expect(added.refusal.details.reason).toBe('EIO');
});
