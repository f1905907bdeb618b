import { accessSync, constants, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, dialog, Menu } from 'electron';
import * as z from 'zod';
import { inHome } from '#files/home';
import type { SetAside } from '#files/setAside';
import type { Language } from '#shared/language';
import { documentEvents } from './document';
import { running } from './games';
import { answerCalls } from './ipc';
import { forceLanguage, texts } from './language';
import { refreshMenu } from './menu';
import { notify, report, reportSetAside, unexpected } from './notices';
import { openPath } from './opening';
import { declareScheme, servePages } from './pages';
import { quitWhenClosed } from './quitting';
import { lockDownPages } from './security';
import { loadSettings, settings, settingsEvents } from './settings';
import { storeSettings } from './settingsStore';
import { refreshShell } from './shell';
import { bringForward, openWindow } from './window';

interface Launch {
  /** As the system passed them: maybe relative, maybe `file://` addresses. */
  files: string[];
  language: Language | undefined;
  /** Where the built main process is, with the preload and the renderer beside it. */
  folder: string;
}

/** Electron's `ready` must wait for this. */
export async function startDesktop({ files, language, folder }: Launch): Promise<void> {
  forceLanguage(language);
  if (!isHomeWritable()) return void app.whenReady().then(refuseToStart);
  // Chromium's own files go one level down, out of the way of the logs and backups.
  app.setPath('userData', inHome('chromium'));
  const paths = files.map(absolutePath);
  // A second launch's `argv` may be reordered, so its paths travel with the lock.
  if (!app.requestSingleInstanceLock({ paths })) return app.quit();

  declareScheme();
  // Spares Electron building its default menu.
  Menu.setApplicationMenu(null);
  process.on('unhandledRejection', (error) => report(unexpected(error)));

  const loading = loadSettings();
  const started = app.whenReady().then(async () => openApp(folder, await loading));
  const open = async (path: string): Promise<void> => {
    await started;
    report(await openPath(path));
  };
  paths.forEach(open);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void open(path);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    bringForward();
    const handedOver = z.object({ paths: z.array(z.string()) }).safeParse(data);
    handedOver.data?.paths.forEach(open);
  });
  // Last, because macOS may send `open-file` during any wait.
  await loading;
}

/** Without it there is no lock, and Electron would take this launch for a second one and just exit. */
function isHomeWritable(): boolean {
  try {
    mkdirSync(inHome('chromium'), { recursive: true });
    for (const folder of [inHome(), inHome('chromium')]) accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function refuseToStart(): void {
  const { appName, cannotStart } = texts().common;
  console.error(cannotStart(inHome()));
  dialog.showErrorBox(appName, cannotStart(inHome()));
  app.exit(1);
}

function absolutePath(file: string): string {
  try {
    return fileURLToPath(file);
  } catch {
    return resolve(file);
  }
}

async function openApp(folder: string, brokenSettings: SetAside | undefined): Promise<void> {
  lockDownPages();
  servePages(join(folder, '..', 'renderer'));
  answerCalls();
  quitWhenClosed(openWindow(join(folder, '..', 'preload')));
  if (brokenSettings?.keptAs) {
    notify(texts().common.files.settingsReset(brokenSettings.keptAs), 'problem');
  } else reportSetAside(brokenSettings);
  // A file that is there but could not be read is left as it is, for the next launch.
  if (!brokenSettings || brokenSettings.keptAs) storeSettings();

  await running(settings().game);
  const refresh = (): void => {
    refreshShell();
    refreshMenu();
  };
  refresh();
  settingsEvents.on('changed', refresh);
  documentEvents.on('changed', refreshShell);
  documentEvents.on('swapped', refresh);
}
