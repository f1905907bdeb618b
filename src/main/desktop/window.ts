import { join } from 'node:path';
import { app, BrowserWindow, dialog, nativeTheme, screen } from 'electron';
import icon from '../../../resources/icon-256.png?asset';
import { texts } from './language';
import { disconnect } from './messages';
import { notify } from './notices';
import { pageUrl } from './pages';
import { MIN_SIZE, placeWindow } from './placement';
import { SECURE_PREFERENCES } from './security';
import { changeSettings, settings } from './settings';

/** More crashes than this within a minute mean that reloading does not help. */
const MAX_CRASHES = 5;

let window: BrowserWindow | undefined;

export function mainWindow(): BrowserWindow {
  if (!window) throw new Error('The window is not open yet');
  return window;
}

export function openWindow(preloadFolder: string): BrowserWindow {
  const saved = settings().window;
  const workAreas = screen.getAllDisplays().map((display) => display.workArea);
  nativeTheme.themeSource = settings().theme;
  window = new BrowserWindow({
    ...placeWindow(saved?.bounds, [screen.getPrimaryDisplay().workArea, ...workAreas]),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    icon,
    title: texts().common.appName,
    // The page's own background, so that nothing flashes while it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17151b' : '#f4efe6',
    webPreferences: { ...SECURE_PREFERENCES, preload: join(preloadFolder, 'index.cjs') },
  });
  if (saved?.maximized) window.maximize();
  window.on('page-title-updated', (event) => event.preventDefault());
  window.on('close', rememberPlace);
  window.on('closed', disconnect);
  reloadAfterCrashes(window);
  void window.loadURL(pageUrl('index.html'));
  return window;
}

export function bringForward(): void {
  if (window?.isMinimized()) window.restore();
  window?.show();
  window?.focus();
}

function rememberPlace(): void {
  const closing = mainWindow();
  changeSettings({
    window: { bounds: closing.getNormalBounds(), maximized: closing.isMaximized() },
  });
}

function reloadAfterCrashes({ webContents }: BrowserWindow): void {
  let crashTimes: number[] = [];
  webContents.on('render-process-gone', (_, { reason }) => {
    disconnect();
    if (reason === 'clean-exit') return;
    crashTimes = [...crashTimes.filter((time) => Date.now() - time < 60_000), Date.now()];
    const { appName, crashed, keepsCrashing } = texts().common;
    if (crashTimes.length > MAX_CRASHES) {
      dialog.showErrorBox(appName, keepsCrashing);
      return app.quit();
    }
    notify(crashed, 'problem');
    // Chromium is still tearing the old process down, and must not navigate from inside that.
    setImmediate(() => webContents.reload());
  });
}
