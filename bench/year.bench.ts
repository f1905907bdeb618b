import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { percentile, report } from './report';

const CLI = join(import.meta.dirname, '..', 'out', 'main', 'cli.js');

const advices: number[] = [];

/** As a program plays: through the built command's pipes, from its start to the year's end. */
async function advisedYearSeconds(seed: string): Promise<number> {
  const start = performance.now();
  const game = spawn(process.execPath, [CLI, 'outpost', '--seed', seed, '--format', 'json']);
  let waiting: string[] = [];
  let askedAt = 0;
  for await (const line of createInterface(game.stdout)) {
    const { outcome, advice, refusal } = JSON.parse(line) as Record<string, string[] | null>;
    if (refusal) throw new Error(`Advice was refused: ${JSON.stringify(refusal)}`);
    if (outcome) break;
    if (advice) advices.push(performance.now() - askedAt);
    waiting = advice ?? waiting;
    askedAt = performance.now();
    game.stdin.write(`${waiting.shift() ?? 'advise'}\n`);
  }
  game.stdin.end();
  return (performance.now() - start) / 1000;
}

const years = [];
for (const seed of ['bench0', 'bench1', 'bench2']) years.push(await advisedYearSeconds(seed));

report('Advice in a year, median', percentile(advices, 0.5), 'ms');
report('The slowest advice', percentile(advices, 1), 'ms', { atMost: 300 });
report('A whole advised year in the terminal, the slowest of three', Math.max(...years), 's', {
  atMost: 15,
});
