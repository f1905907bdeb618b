import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { ipcMain } from 'electron';
import Store from 'electron-store';
import * as z from 'zod';
import { inHome } from '#files/home';
import { parseJson } from '#files/json';
import { setAside } from '#files/setAside';
import { preferencesSchema } from '#shared/common/contract';
import { GAMES } from '#shared/games';

const boundsSchema = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() });

const settingsSchema = z.object({
  language: preferencesSchema.shape.language.default('system'),
  theme: preferencesSchema.shape.theme.default('system'),
  muted: z.boolean().default(false),
  game: z.enum(GAMES).default('battle'),
  recentFiles: z.array(z.string()).default([]),
  lastFolder: z.string().optional(),
  window: z.object({ bounds: boundsSchema, maximized: z.boolean() }).optional(),
});

type Settings = z.infer<typeof settingsSchema>;

export const settingsEvents = new EventEmitter<{ changed: []; notSaved: [] }>();

// electron-store reads its file on every access, so the settings are also held here.
let current: Settings = settingsSchema.parse({});
let store: Store | undefined;
let saving = true;

/** electron-store takes the file for plain UTF-8, which is not all that an editor may leave. */
function readAsSaved(): Record<string, unknown> {
  const json = parseJson(readFileSync(inHome('settings.json')));
  if (!json.ok) throw new SyntaxError(json.refusal.code);
  return json.value as Record<string, unknown>;
}

function openStore(): Store {
  try {
    return new Store({ cwd: inHome(), name: 'settings', deserialize: readAsSaved });
  } finally {
    // electron-store opens a channel for pages, with no check of the sender. Ours never use it.
    ipcMain.removeAllListeners('electron-store-get-data');
  }
}

/** Reads the settings. If the file is broken, gives the name that it is now kept under. */
export function loadSettings(): string | undefined {
  try {
    const opened = openStore();
    current = settingsSchema.parse(opened.store);
    store = opened;
    return undefined;
  } catch {
    return setAside(inHome('settings.json'));
  }
}

export function settings(): Readonly<Settings> {
  return current;
}

export function changeSettings(changes: Partial<Settings>): void {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  current = { ...current, ...Object.fromEntries(given) };
  settingsEvents.emit('changed');
  try {
    (store ??= openStore()).store = current;
    saving = true;
  } catch {
    if (saving) settingsEvents.emit('notSaved');
    saving = false;
  }
}
