import { readdir, rm } from 'node:fs/promises';
import { raidView, type Match } from '#engines/outpost/index';
import type { RecentRaid } from '#shared/outpost/raid/contract';
import { isWon } from '#shared/outpost/raid/events';
import { FACTIONS, type Faction } from '#shared/outpost/raid/raiders';
import { logLines, outcomeLines } from '#shared/outpost/texts/raid/narrator';
import { ok, type Result } from '#shared/result';
import type { Texts } from '#shared/texts/index';
import { writeOwnFile } from '../disk';
import { safeFileName } from '../fileName';
import { toFileText } from '../format';
import { inHome } from '../home';
import { raidFormat, type SavedRaid } from './raidFormat';

const MAX_KEPT = 200;

/** `2026-05-01T18-30-05-123Z_seed_orcs-won.outpost`. A renamed or copied log no longer fits. */
const OWN_NAME = new RegExp(
  String.raw`^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z_.+_(${FACTIONS.join('|')})-(won|lost)\.outpost$`,
);

export function raidLogPath(name: string): string {
  return inHome('logs', name);
}

export function raidLogText(match: Match, t: Texts): string {
  const view = raidView(match);
  const title = t.outpost.raid.log.title(
    t.outpost.raid.names.factions[view.faction],
    view.threat,
    view.seed,
  );
  return `${[title, ...logLines(t, view, view.log), ...outcomeLines(t, view)].join('\n')}\n`;
}

/** Writes a finished raid to the log folder, as text and as a file to replay, and gives their paths. */
export async function keepRaidLog(
  saved: SavedRaid,
  t: Texts,
  now = new Date(),
): Promise<Result<string[]>> {
  const { setup, raid } = saved.match;
  const time = now.toISOString().replace(/[:.]/g, '-');
  const stem = `${time}_${safeFileName(setup.seed)}_${setup.faction}-${isWon(raid.ending) ? 'won' : 'lost'}`;
  const texts = { txt: ok(raidLogText(saved.match, t)), outpost: toFileText(raidFormat, saved) };
  const paths = [];
  for (const [extension, text] of Object.entries(texts)) {
    const path = raidLogPath(`${stem}.${extension}`);
    const written = text.ok ? await writeOwnFile(path, text.value) : text;
    if (!written.ok) return written;
    paths.push(path);
  }
  const old = (await recentRaids()).slice(MAX_KEPT).filter(({ name }) => !name.startsWith(stem));
  for (const name of old.flatMap(({ name }) => [name.replace(/outpost$/, 'txt'), name])) {
    // A log that cannot be removed now is tried again after the next raid.
    await rm(raidLogPath(name)).catch(() => undefined);
  }
  return ok(paths);
}

/** The newest first. */
export async function recentRaids(): Promise<RecentRaid[]> {
  const names = await readdir(raidLogPath('')).catch(() => []);
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, day, hour, minute, second, ms, faction, result] = OWN_NAME.exec(name) ?? [];
      const time = Date.parse(`${day}T${hour}:${minute}:${second}.${ms}Z`);
      return day ? { name, time, faction: faction as Faction, isWon: result === 'won' } : [];
    });
}
