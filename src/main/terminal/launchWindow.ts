import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Opens the window with an Electron installed beside us. Gives its exit code, if it could. */
export function launchWindow(appFolder: string, args: string[]): number | undefined {
  let electron: string;
  try {
    // Under plain Node, this package exports the path of its program.
    electron = createRequire(import.meta.url)('electron') as string;
  } catch {
    return undefined;
  }
  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const { error, status } = spawnSync(electron, [...flags, appFolder, ...args], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  return error ? undefined : (status ?? 1);
}
