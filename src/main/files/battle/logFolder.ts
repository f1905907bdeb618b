import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { FinishedLog } from '#shared/battle/log';
import { RACES_OF, type Matchup } from '#shared/battle/races';
import type { RecentBattle } from '#shared/battle/views';
import { ok, type Result } from '#shared/result';
import type { Texts } from '#shared/texts/index';
import { writeOwnFile } from '../disk';
import { seedSchema } from '../fields';
import { safeFileName } from '../fileName';
import { readSavedFile } from '../format';
import { inHome } from '../home';
import { logText } from './logText';

export const LOG_LIMITS = { battles: 200, bytes: 64 * 1024 * 1024 };

/** `2026-05-01T18-30-05-123Z_seed_elves-orcs.battle`. A renamed or copied log no longer fits. */
const OWN_NAME = new RegExp(
  String.raw`^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z_.+_` +
    String.raw`(${RACES_OF.light.join('|')})-(${RACES_OF.dark.join('|')})\.(?:battle|txt)$`,
);

const withSeed = z.object({ seed: seedSchema });

export function logFolder(): string {
  return inHome('logs');
}

/** Writes a battle as text and as a `.battle` file, and gives their paths. */
export async function keepLog(
  log: FinishedLog,
  t: Texts,
  now = new Date(),
): Promise<Result<string[]>> {
  const time = now.toISOString().replace(/[:.]/g, '-');
  const stem = `${time}_${safeFileName(log.seed)}_${log.setup.light}-${log.setup.dark}`;
  const paths = [];
  for (const [format, extension] of [
    ['text', 'txt'],
    ['json', 'battle'],
  ] as const) {
    const path = join(logFolder(), `${stem}.${extension}`);
    const text = logText(log, format, t);
    const written = text.ok ? await writeOwnFile(path, text.value) : text;
    if (!written.ok) return written;
    paths.push(path);
  }
  await prune(stem);
  return ok(paths);
}

/**
 * The newest `count` battles, newest first. A log is never rewritten, so the `known` ones are not
 * read again.
 */
export async function recentBattles(
  count: number,
  known: RecentBattle[] = [],
): Promise<RecentBattle[]> {
  const names = (await ownFiles()).filter((name) => name.endsWith('.battle')).slice(0, count);
  const battles = [];
  for (const name of names) {
    battles.push(known.find((old) => old.name === name && old.seed) ?? (await describe(name)));
  }
  return battles;
}

async function describe(name: string): Promise<RecentBattle> {
  const [, day, hour, minute, second, ms, light, dark] = OWN_NAME.exec(name) ?? [];
  const time = Date.parse(`${day}T${hour}:${minute}:${second}.${ms}Z`);
  // The name has only as much of the seed as a file's name may hold.
  const file = await readSavedFile(join(logFolder(), name));
  const seed = file.ok ? withSeed.safeParse(file.value.json).data?.seed : undefined;
  return { name, time, seed, ...({ light, dark } as Matchup) };
}

async function ownFiles(): Promise<string[]> {
  const names = await readdir(logFolder()).catch(() => []);
  return names
    .filter((name) => OWN_NAME.test(name))
    .sort()
    .reverse();
}

/** Removes the oldest logs past either limit, but never the one just written. */
async function prune(justWritten: string): Promise<void> {
  const files = await Promise.all(
    (await ownFiles()).map(async (name) => {
      const path = join(logFolder(), name);
      const stats = await stat(path).catch(() => undefined);
      return { path, stem: name.replace(/\.\w+$/, ''), size: stats?.size ?? 0 };
    }),
  );
  const battles = new Set([justWritten]);
  let bytes = 0;
  for (const { path, stem, size } of files) {
    battles.add(stem);
    bytes += size;
    const fits = battles.size <= LOG_LIMITS.battles && bytes <= LOG_LIMITS.bytes;
    // A log that cannot be removed now is tried again after the next battle.
    if (!fits && stem !== justWritten) await rm(path).catch(() => undefined);
  }
}
