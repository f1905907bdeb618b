import { extname } from 'node:path';
import pLimit from 'p-limit';
import { namingCutOff } from '#files/battle/cutOff';
import { readSavedFile } from '#files/format';
import { isMissingFile } from '#files/setAside';
import { GAMES, type Game } from '#shared/games';
import { CANCELLED, ok, type Refusal, type Refused, type Result } from '#shared/result';
import { explain } from '#shared/texts/index';
import { ask, chooseFileToOpen } from './dialogs';
import { backupsOf, documents } from './document';
import { running } from './games';
import { texts } from './language';
import { commitFields } from './messages';
import { forgetFile, rememberFile } from './recentFiles';
import { showGame } from './shell';

const DAMAGE: Refusal['code'][] = ['file.damaged', 'file.badLine', 'file.badField'];

/** Files can arrive while a question is on screen, so they wait their turn. */
const inTurn = pLimit(1);

/** Opens a file in the game that its content belongs to, and shows that game. */
export function openPath(path: string): Promise<Result> {
  return inTurn(() => openNow(path));
}

export async function openByDialog(): Promise<Result> {
  const path = await chooseFileToOpen();
  return path.ok ? openPath(path.value) : path;
}

async function openNow(path: string): Promise<Result> {
  await commitFields();
  const file = await readSavedFile(path);
  if (!file.ok) {
    if (isMissingFile(file.refusal)) forgetFile(path);
    return offerBackup(path, await namingCutOff(path, file));
  }
  const { game } = file.value;
  const opened = await (await running(game)).files.open(file.value);
  if (!opened.ok) return offerBackup(path, opened);
  rememberFile(path);
  return showGame(game);
}

/** For a damaged file, offers its last backup. Any other refusal is passed on. */
async function offerBackup(path: string, refused: Refused): Promise<Result> {
  const found = DAMAGE.includes(refused.refusal.code) ? await lastBackup(path) : undefined;
  if (!found) return refused;

  const t = texts();
  const answer = await ask(
    {
      message: explain(t, refused.refusal),
      detail: t.common.files.offerBackup(found.summary, t.format.dateTime(found.time)),
    },
    { restore: t.common.files.restoreBackup },
  );
  if (!answer) return CANCELLED;
  const restored = (await documents.get(found.game)?.restore(found.time)) ?? ok();
  return restored.ok ? showGame(found.game) : restored;
}

/** The newest backup of this very file or, failing that, of the game that its name suggests. */
async function lastBackup(
  path: string,
): Promise<{ game: Game; time: number; summary: string } | undefined> {
  await Promise.all(GAMES.map(running));
  for (const game of GAMES) {
    const [own] = await backupsOf(game, path);
    if (own) return { game, ...own };
  }
  const game = GAMES.find((candidate) => extname(path).toLowerCase() === `.${candidate}`);
  const [latest] = game ? await backupsOf(game) : [];
  return game && latest && { game, ...latest };
}
