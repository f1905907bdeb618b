import { EventEmitter } from 'node:events';
import * as z from 'zod';
import { aboutFile, readBytes } from '#files/disk';
import { checkFields } from '#files/fields';
import { inHome } from '#files/home';
import { parseJson } from '#files/json';
import { isMissingFile, setAside, type SetAside } from '#files/setAside';
import { preferencesSchema } from '#shared/common/contract';
import { GAMES } from '#shared/games';

const boundsSchema = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() });

const settingsSchema = z.object({
  language: preferencesSchema.shape.language.default('system'),
  theme: preferencesSchema.shape.theme.default('system'),
  muted: z.boolean().default(false),
  game: z.enum(GAMES).default('battle'),
  atDoor: z.boolean().default(false),
  recentFiles: z.array(z.string()).default([]),
  forms: z.record(z.string(), z.unknown()).default({}),
  lastFolder: z.string().optional(),
  window: z.object({ bounds: boundsSchema, maximized: z.boolean() }).optional(),
});

type Settings = z.infer<typeof settingsSchema>;

export const settingsEvents = new EventEmitter<{ changed: [] }>();

let current: Settings = settingsSchema.parse({});

/** Reads the settings. If the file cannot be used, says what became of it. */
export async function loadSettings(): Promise<SetAside | undefined> {
  const path = inHome('settings.json');
  const bytes = await readBytes(path);
  const json = bytes.ok ? parseJson(bytes.value) : bytes;
  const stored = aboutFile(path, json.ok ? checkFields(settingsSchema, json.value) : json);
  if (stored.ok) current = stored.value;
  else current.atDoor = isMissingFile(stored.refusal);
  if (stored.ok || current.atDoor) return undefined;
  return setAside(path, stored.refusal);
}

export function settings(): Readonly<Settings> {
  return current;
}

export function changeSettings(changes: Partial<Settings>): void {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  current = { ...current, ...Object.fromEntries(given) };
  settingsEvents.emit('changed');
}
