// `npm run bench` runs every `*.bench.ts` here; `npm run bench -- farm` runs one.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const all = readdirSync(import.meta.dirname).flatMap(
  (file) => /^(.*)\.bench\.ts$/.exec(file)?.[1] ?? [],
);
const wanted = process.argv.slice(2);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of wanted.length > 0 ? wanted : all) {
  console.log(`\n${name}`);
  // A process each, so that one benchmark's warm code and garbage cannot colour the next.
  const file = join(import.meta.dirname, `${name}.bench.ts`);
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
