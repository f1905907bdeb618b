import { spawnSync, type SpawnSyncOptions, type SpawnSyncReturns } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** Both entries share this file, so it is built into `out/main/chunks`. */
const APP_FOLDER = fileURLToPath(new URL('../../..', import.meta.url));

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The Electron that is running us, or else one installed beside us. */
function electronProgram(): string | undefined {
  if (process.versions.electron) return process.execPath;
  try {
    // Under plain Node, this package exports the path of its program.
    return createRequire(import.meta.url)('electron') as string;
  } catch {
    return undefined;
  }
}

/** Runs this app in Electron and waits for it. Gives nothing if there is no Electron. */
export function runInElectron(
  { switches = [], args = [] }: { switches?: string[]; args?: string[] },
  stdio: SpawnSyncOptions['stdio'],
): SpawnSyncReturns<string> | undefined {
  const program = electronProgram();
  if (!program) return undefined;
  // Chromium refuses to start its sandbox as root.
  const unboxed =
    process.getuid?.() === 0 || process.argv.includes('--no-sandbox') ? ['--no-sandbox'] : [];
  const isPackaged = process.versions.electron && !process.defaultApp;
  const app = isPackaged ? [] : [APP_FOLDER];
  const run = spawnSync(program, [...unboxed, ...switches, ...app, ...args], {
    stdio,
    encoding: 'utf8',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  return run.pid ? run : undefined;
}
