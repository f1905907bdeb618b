import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newHero } from '#engines/heroes/hero';
import { passChance } from '#engines/heroes/houseRules';
import { recruit } from '#engines/heroes/party';
import { rollsOf } from '#engines/heroes/rolls';
import { toFileText } from '#files/format';
import { EXPORT_FORMATS } from '#files/heroes/exports';
import { heroesFormat } from '#files/heroes/format';
import { MAX_HEROES_A_COMMAND } from '#shared/heroes/limits';
import { at } from '#shared/lists';
import { medianMs, report } from './report';

const CLI = join(import.meta.dirname, '..', 'out', 'main', 'cli.js');
const folder = mkdtempSync(join(tmpdir(), 'triptych-bench-'));

/** The median of three runs of the built command, from its start to the flushed file. */
function commandSeconds(flags: string[]): number {
  const args = [CLI, 'heroes', '--seed', 'bench', '--count', String(MAX_HEROES_A_COMMAND), '--out', join(folder, 'heroes'), ...flags];
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args);
    if (status !== 0) throw new Error(String(stderr));
    return (performance.now() - start) / 1000;
  });
  return at(times.sort((a, b) => a - b), 1);
}

for (const format of EXPORT_FORMATS) {
  const flags = ['--format', format];
  report(`100,000 heroes as ${format}`, commandSeconds(flags), 's', { atMost: 2 });
  const seconds = commandSeconds([...flags, '--race', 'half-elf', '--class', 'bard']);
  report(`100,000 half-elf bards (the most choices) as ${format}`, seconds, 's', { atMost: 2 });
}
rmSync(folder, { recursive: true });

const rolls = rollsOf('bench', '4d6');
const heroes = Array.from({ length: 1000 }, () => newHero(rolls.next().value, { race: 'elf', class: 'bard' }));
report('A roster of 1,000, written out and checked', await medianMs(() => toFileText(heroesFormat, { heroes, houseRules: {} })), 'ms');

const rules = { minTotal: 70, atLeast: { count: 6, score: 10 } };
report('The exact chance of a house rule', await medianMs(() => passChance('4d6', rules)), 'ms');

const rarestParty = (): unknown => recruit({ seed: 'bench', method: '4d6', size: 12 }, { minTotal: 97 }, []);
report('A party of 12 under the rarest lowest total allowed', await medianMs(rarestParty, 3), 'ms');
