import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type Page } from '@playwright/test';
import { checkRules, newHero, recruit, rollsOf } from '#engines/heroes/index';
import { toFileJson, toFileText } from '#files/format';
import { EXPORT_FORMATS } from '#files/heroes/exports';
import { heroesFormat } from '#files/heroes/format';
import { toJson } from '#files/json';
import type { Roster } from '#shared/heroes/hero';
import { MAX_HEROES_A_COMMAND, MAX_ROSTER_SIZE } from '#shared/heroes/limits';
import { medianMs, percentile, report } from './report';

const ROOT = join(import.meta.dirname, '..');
const CLI = join(ROOT, 'out', 'main', 'cli.js');
const folder = mkdtempSync(join(tmpdir(), 'triptych-bench-'));

const ROUNDS = 5;

/** One run of the built command, from its start to the flushed file. */
function commandSeconds(flags: string[]): number {
  const output = ['--count', String(MAX_HEROES_A_COMMAND), '--out', join(folder, 'heroes')];
  rmSync(join(folder, 'heroes'), { force: true });
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'heroes', ...output, ...flags]);
  if (status !== 0) throw new Error(String(stderr));
  return (performance.now() - start) / 1000;
}

const commands = EXPORT_FORMATS.flatMap((format) => {
  const flags = ['--seed', 'bench', '--format', format];
  return [
    { name: `100,000 heroes as ${format}`, flags, times: [] as number[] },
    {
      name: `100,000 half-elf bards (the most choices) as ${format}`,
      flags: [...flags, '--race', 'half-elf', '--class', 'bard'],
      times: [] as number[],
    },
  ];
});
// The commands take turns, so that a slow spell of the machine falls on all of them.
for (let round = 0; round < ROUNDS; round++) {
  for (const { flags, times } of commands) times.push(commandSeconds(flags));
}
for (const { name, times } of commands) report(name, percentile(times, 0.5), 's', { atMost: 2 });

function rosterOf(size: number): Roster {
  const rolls = rollsOf('bench', '4d6');
  const heroes = Array.from({ length: size }, () =>
    newHero(rolls.next().value, { race: 'elf', class: 'bard' }),
  );
  return { heroes, houseRules: {} };
}

const full = rosterOf(MAX_ROSTER_SIZE);
report(
  'A roster of 2,000, written out and checked for Save',
  await medianMs(() => toFileText(heroesFormat, full)),
  'ms',
);
const autosaveText = (): string =>
  toJson(
    toFileJson(heroesFormat, {
      ...full,
      heroes: full.heroes.map((hero, row) => (row === 0 ? { ...hero } : hero)),
    }),
  );
report('The same for the autosave, after an edit', await medianMs(autosaveText), 'ms');

const rules = { minTotal: 70, atLeast: { count: 6, score: 10 } };
report('The exact chance of a house rule', await medianMs(() => checkRules('4d6', rules)), 'ms');

const rarestParty = (): unknown =>
  recruit({ seed: 'bench', method: '4d6', size: 12 }, { minTotal: 97 }, []);
report('A party of 12 under the rarest lowest total allowed', await medianMs(rarestParty, 3), 'ms');

/** A script for the page: the length of each of 300 frames, while the roster scrolls from end to end. */
const SCROLL = `(async () => {
  const list = document.querySelector('[role=listbox]');
  const frames = [];
  for (let last = await new Promise(requestAnimationFrame); frames.length < 300; ) {
    list.scrollTop += list.scrollHeight / 300;
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
})()`;

/** The same: the time from each of 40 choices of a race until the sheet is laid out with it. */
const EDIT = `(async () => {
  // The first list of races is for the next character, and the last for the shown hero.
  const race = [...document.querySelectorAll('option[value=tiefling]')].at(-1).parentElement;
  const sheet = document.querySelector('article.sheet');
  const times = [];
  while (times.length < 40) {
    // As fast as a player can be, so that each edit has its own autosave.
    await new Promise((resolve) => setTimeout(resolve, 100));
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(sheet, { subtree: true, childList: true, characterData: true });
      race.value = race.value === 'elf' ? 'tiefling' : 'elf';
      race.dispatchEvent(new Event('change'));
    });
    sheet.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
})()`;

async function openRoster(size: number): Promise<{ page: Page; close(): Promise<void> }> {
  const file = join(folder, `${size}.heroes`);
  writeFileSync(file, toJson(toFileJson(heroesFormat, rosterOf(size))));
  const app = await _electron.launch({
    executablePath: process.env.TRIPTYCH_ELECTRON,
    args: [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ROOT, file],
    env: { ...process.env, TRIPTYCH_HOME: join(folder, `home-${size}`) },
  });
  const page = await app.firstWindow();
  await page.locator(`[aria-setsize="${size}"]`).first().waitFor();
  return { page, close: () => app.close() };
}

const small = await openRoster(20);
const large = await openRoster(MAX_ROSTER_SIZE);
const edits = { small: [] as number[], large: [] as number[] };
for (let round = 0; round < ROUNDS; round++) {
  edits.small.push(...(await small.page.evaluate<number[]>(EDIT)));
  edits.large.push(...(await large.page.evaluate<number[]>(EDIT)));
}
await small.close();
const [inSmall, inLarge] = [percentile(edits.small, 0.5), percentile(edits.large, 0.5)];
report('An edit in a roster of 20', inSmall, 'ms');
report('An edit in a roster of 2,000', inLarge, 'ms');
report('The second against the first', inLarge / inSmall, 'times', { atMost: 1.25 });

const frames = await large.page.evaluate<number[]>(SCROLL);
report('A frame while 2,000 heroes scroll, 95th percentile', percentile(frames, 0.95), 'ms', {
  atMost: 20,
});
await large.close();
rmSync(folder, { recursive: true });
