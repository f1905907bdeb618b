import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { shell } from 'electron';
import { keepLog, logFolder, recentBattles } from '#files/battle/logFolder';
import { logText } from '#files/battle/logText';
import { openLog } from '#files/battle/openLog';
import { safeFileName } from '#files/fileName';
import type { FinishedLog, LogFormat } from '#shared/battle/log';
import type { RecentBattle } from '#shared/battle/views';
import { ok, refuse, type Result } from '#shared/result';
import { exportFile } from '../dialogs';
import { texts } from '../language';
import { publish } from '../messages';
import { report } from '../notices';
import { rememberFile } from '../recentFiles';

const RECENT_SHOWN = 30;

const EXTENSIONS = { text: 'txt', json: 'battle', csv: 'csv' } as const;
const FORMATS = { txt: 'text', battle: 'json', csv: 'csv' } as const;

let recent: RecentBattle[] = [];

export async function publishRecent(): Promise<void> {
  recent = await recentBattles(RECENT_SHOWN, recent);
  publish('battle.recent', recent);
}

/** Saves a finished battle to the log folder, unasked. Says whether it could. */
export async function keep(log: FinishedLog): Promise<boolean> {
  const kept = await keepLog(log, texts());
  report(kept);
  await publishRecent();
  return kept.ok;
}

function isListed(name: string): boolean {
  return recent.some((battle) => battle.name === name);
}

/** Only a name from the list is opened, so the window cannot point anywhere else. */
export async function readRecent(name: string): Promise<Result<FinishedLog>> {
  const wasListed = isListed(name);
  await publishRecent();
  if (wasListed || isListed(name)) return openLog(join(logFolder(), name));
  return refuse('file.cannotRead', { fault: 'missing', reason: 'ENOENT' });
}

/** Save log. `format` is only the suggestion: the name that the player types decides. */
export async function saveLog(log: FinishedLog, format: LogFormat): Promise<Result> {
  const t = texts();
  const request = {
    title: t.battle.arena.saveLog,
    name: `${t.common.games.battle} ${safeFileName(log.seed)}`,
    extensions: [...new Set([EXTENSIONS[format], ...Object.values(EXTENSIONS)])],
  };
  let written: LogFormat | undefined;
  const saved = await exportFile(request, (extension) => {
    written = FORMATS[extension];
    return logText(log, written, t, { spreadsheet: t.language });
  });
  if (!saved.ok) return saved;
  if (written === 'json') rememberFile(saved.value);
  return ok();
}

export async function showLogs(): Promise<Result> {
  const folder = logFolder();
  const failure = await mkdir(folder, { recursive: true }).then(
    () => shell.openPath(folder),
    String,
  );
  return failure ? refuse('battle.cannotShowLogs', { folder }) : ok();
}
