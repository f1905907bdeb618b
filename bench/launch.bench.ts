// Launch time, memory and idle CPU, beside a bare Electron window in the same run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { GAMES } from '#shared/games';
import { percentile, report } from './report';
import { cpuMsOf, megabytesOf } from './window/processes';

const LAUNCHES = 21;
/** Chromium notes a script at one launch, caches its code at the next, and uses that after. */
const LAUNCHES_TO_FILL_CACHES = 2;
const SETTLE_MS = 5_000;
const IDLE_MS = 10_000;
/** V8 waits half a minute before it clears away what a launch has left in the main process. */
const LATER_MS = 45_000;
const MEMORY = { atMost: 1.15 };

const SUBJECTS = ['bare', ...GAMES] as const;
type Subject = (typeof SUBJECTS)[number];

const scratch = mkdtempSync(join(tmpdir(), 'triptych-bench-'));

/** Launches one subject, and closes it once `measure` is done with it. */
async function withWindow<T>(
  subject: Subject,
  measure: (launchMs: number, pid: number) => T | Promise<T>,
): Promise<T> {
  const home = join(scratch, subject);
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ game: subject }));
  const entry = subject === 'bare' ? 'window/bare.js' : '../out/main/index.js';
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

  const started = performance.now();
  const child = spawn(
    process.env.TRIPTYCH_ELECTRON ?? '',
    [...flags, join(import.meta.dirname, 'window', 'probe.js')],
    {
      env: {
        ...process.env,
        TRIPTYCH_HOME: home,
        PROBED_APP: pathToFileURL(join(import.meta.dirname, entry)).href,
      },
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  await once(child.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  const measured = await measure(performance.now() - started, child.pid ?? 0);
  child.kill();
  await once(child, 'close');
  return measured;
}

interface Rest {
  megabytes: number;
  laterMegabytes: number;
  /** In percent of a core. */
  cpu: number;
}

async function atRest(subject: Subject): Promise<Rest> {
  return withWindow(subject, async (_, pid) => {
    await setTimeout(SETTLE_MS);
    const before = cpuMsOf(pid);
    await setTimeout(IDLE_MS);
    const megabytes = megabytesOf(pid);
    await setTimeout(LATER_MS);
    const cpu = (100 * (cpuMsOf(pid) - before)) / (IDLE_MS + LATER_MS);
    return { megabytes, laterMegabytes: megabytesOf(pid), cpu };
  });
}

for (const subject of SUBJECTS) {
  for (let launch = 0; launch < LAUNCHES_TO_FILL_CACHES; launch++) {
    const ms = await withWindow(subject, (launchMs) => setTimeout(2_000, launchMs));
    if (launch === 0) report(`${subject}: the very first launch`, ms, 'ms');
  }
}

// The subjects take turns, so that a slow spell of the machine falls on all of them.
const launches: { subject: Subject; ms: number }[] = [];
for (let round = 0; round < LAUNCHES; round++) {
  for (const subject of SUBJECTS)
    launches.push(await withWindow(subject, (ms) => ({ subject, ms })));
}
const medianLaunch = (wanted: Subject): number =>
  percentile(
    launches.filter(({ subject }) => subject === wanted).map(({ ms }) => ms),
    0.5,
  );

const bare = await atRest('bare');
report('bare: launch', medianLaunch('bare'), 'ms');
report('bare: memory after 15 s', bare.megabytes, 'MB');
report('bare: memory after a minute', bare.laterMegabytes, 'MB');
report('bare: CPU while idle', bare.cpu, '% of a core');
for (const game of GAMES) {
  const { megabytes, laterMegabytes, cpu } = await atRest(game);
  report(`${game}: launch`, medianLaunch(game) / medianLaunch('bare'), '× bare', { atMost: 1.25 });
  report(`${game}: memory after 15 s`, megabytes / bare.megabytes, '× bare', MEMORY);
  report(`${game}: memory after a minute`, laterMegabytes / bare.laterMegabytes, '× bare', MEMORY);
  report(`${game}: CPU while idle`, cpu, '% of a core', { atMost: bare.cpu + 0.3 });
}
rmSync(scratch, { recursive: true });
