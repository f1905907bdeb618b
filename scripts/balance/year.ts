// `npm run balance -- year [SEEDS] [PREFIX] [PART…]`. Tune on a prefix of your own, and leave the usual one unseen.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseWholeNumber } from '#shared/numbers';
import { reportClaim } from './raidClaims';
import { yearClaims } from './yearClaims';
import { PARTS, playSeed, type Part, type SeedResult } from './yearTrials';

const AS_CHILD = '--child';

/** Shares the seeds among copies of this script, one a core. */
async function playSeeds(seeds: string[], parts: Part[]): Promise<SeedResult[]> {
  const size = Math.ceil(seeds.length / availableParallelism());
  const shares = Array.from({ length: Math.ceil(seeds.length / size) }, async (_, index) => {
    const child = fork(import.meta.filename, [AS_CHILD]);
    child.send({ seeds: seeds.slice(index * size, (index + 1) * size), parts });
    const [results] = await once(child, 'message');
    child.disconnect();
    return results as SeedResult[];
  });
  return (await Promise.all(shares)).flat();
}

async function measure([countText = '1000', prefix = 'unseen', ...named]: string[]): Promise<void> {
  const count = parseWholeNumber(countText, 'en', 1, 100_000);
  if (!count.ok || !named.every((name) => PARTS.some((part) => part === name))) {
    console.error(`Usage: npm run balance -- year [SEEDS] [PREFIX] [${PARTS.join('|')}]…`);
    process.exit(2);
  }
  console.log(`Years at the first difficulty, on ${count.value} paired seeds`);
  const seeds = Array.from({ length: count.value }, (_, index) => `${prefix}${index}`);
  const parts = PARTS.filter((part) => named.length === 0 || named.includes(part));
  const results = await playSeeds(seeds, parts);
  for (const part of parts) yearClaims(part, results).forEach(reportClaim);
}

if (process.argv[2] === AS_CHILD) {
  process.on('message', ({ seeds, parts }: { seeds: string[]; parts: Part[] }) =>
    process.send?.(seeds.map((seed) => playSeed(seed, parts))),
  );
} else await measure(process.argv.slice(2));
