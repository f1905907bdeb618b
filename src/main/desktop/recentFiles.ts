import { dirname } from 'node:path';
import { changeSettings, settings } from './settings';

const MAX_RECENT_FILES = 10;

export function rememberFile(path: string): void {
  const others = settings().recentFiles.filter((recent) => recent !== path);
  changeSettings({
    recentFiles: [path, ...others].slice(0, MAX_RECENT_FILES),
    lastFolder: dirname(path),
  });
}

export function forgetFile(path: string): void {
  changeSettings({ recentFiles: settings().recentFiles.filter((recent) => recent !== path) });
}
