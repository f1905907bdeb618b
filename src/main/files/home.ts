import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** A path inside the folder of everything the app stores by itself: Electron's `userData`. */
export function inHome(...parts: string[]): string {
  const moved = process.env.TRIPTYCH_HOME;
  return join(moved ? resolve(moved) : join(appDataFolder(), 'Triptych'), ...parts);
}

function appDataFolder(): string {
  switch (process.platform) {
    case 'win32':
      return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support');
    default:
      return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
  }
}
