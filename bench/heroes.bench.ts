import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { newHero } from '#engines/heroes/hero';
import { passChance } from '#engines/heroes/houseRules';
import { recruit } from '#engines/heroes/party';
import { rollsOf } from '#engines/heroes/rolls';
import { saveFile, toFileText } from '#files/format';
import { EXPORT_FORMATS } from '#files/heroes/exports';
import { heroesFormat } from '#files/heroes/format';
import { MAX_HEROES_A_COMMAND } from '#shared/heroes/limits';
import { medianMs, percentile, report } from './report';

const ROOT = join(import.meta.dirname, '..');
const CLI = join(ROOT, 'out', 'main', 'cli.js');
const folder = mkdtempSync(join(tmpdir(), 'triptych-bench-'));

const ROUNDS = 5;

/** One run of the built command, from its start to the flushed file. */
function commandSeconds(flags: string[]): number {
  const output = ['--count', String(MAX_HEROES_A_COMMAND), '--out', join(folder, 'heroes')];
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

const rolls = rollsOf('bench', '4d6');
const heroes = Array.from({ length: 1000 }, () =>
  newHero(rolls.next().value, { race: 'elf', class: 'bard' }),
);
report(
  'A roster of 1,000, written out and checked',
  await medianMs(() => toFileText(heroesFormat, { heroes, houseRules: {} })),
  'ms',
);

const rules = { minTotal: 70, atLeast: { count: 6, score: 10 } };
report('The exact chance of a house rule', await medianMs(() => passChance('4d6', rules)), 'ms');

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

const file = join(folder, 'thousand.heroes');
await saveFile(heroesFormat, file, { heroes, houseRules: {} });
const app = await _electron.launch({
  executablePath: process.env.TRIPTYCH_ELECTRON,
  args: [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ROOT, file],
  env: { ...process.env, TRIPTYCH_HOME: join(folder, 'home') },
});
const page = await app.firstWindow();
await page.locator('[aria-setsize="1000"]').first().waitFor();
const frames = await page.evaluate<number[]>(SCROLL);
report('A frame while 1,000 heroes scroll, 95th percentile', percentile(frames, 0.95), 'ms', {
  atMost: 20,
});
await app.close();
rmSync(folder, { recursive: true });
