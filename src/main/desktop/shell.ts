import { app, nativeTheme } from 'electron';
import type { ShellView } from '#shared/common/contract';
import type { Preferences } from '#shared/common/settings';
import type { Game } from '#shared/games';
import { ok, type Result } from '#shared/result';
import { documentInSight } from './document';
import { running } from './games';
import { forceLanguage, languageChoice, texts } from './language';
import { publish } from './messages';
import { changeSettings, settings } from './settings';
import { mainWindow } from './window';

export async function showGame(game: Game): Promise<Result> {
  await running(game);
  if (game !== settings().game || settings().atDoor) changeSettings({ game, atDoor: false });
  return ok();
}

export function prefer(changes: Partial<Preferences>): Result {
  if (changes.language) forceLanguage(undefined);
  changeSettings(changes);
  return ok();
}

/** Brings the window's frame and its shell into line with the settings and the open document. */
export function refreshShell(): void {
  const { game, atDoor, theme, muted } = settings();
  const view: ShellView = {
    game,
    atDoor,
    language: texts().language,
    preferences: { language: languageChoice(), theme, muted },
    document: documentInSight(game)?.view,
    versions: { app: app.getVersion(), electron: process.versions.electron },
  };
  nativeTheme.themeSource = theme;
  mainWindow().setTitle(titleOf(view));
  mainWindow().setDocumentEdited(view.document?.unsaved ?? false);
  publish('shell', view);
}

function titleOf({ game, atDoor, document }: ShellView): string {
  const { appName, games, files } = texts().common;
  const file = document && `${document.unsaved ? '• ' : ''}${document.name ?? files.untitled}`;
  return [file, !atDoor && games[game], appName].filter(Boolean).join(' — ');
}
