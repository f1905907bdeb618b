import * as z from 'zod';
import { call } from '../call';
import { GAMES, type Game } from '../games';
import type { Language } from '../language';
import { LANGUAGE_CHOICES, THEMES, type Preferences } from './settings';

export interface DocumentView {
  /** The file's name, if the game has been saved to one. */
  name?: string;
  unsaved: boolean;
}

export interface ShellView {
  game: Game;
  /** The player has yet to pick a game, so the front door is shown in its place. */
  atDoor: boolean;
  language: Language;
  preferences: Preferences;
  document?: DocumentView;
  versions: { app: string; electron: string };
}

export interface ShellViews {
  shell: ShellView;
}

export interface BackupView {
  /** When it was made, in milliseconds since 1970; also its id. */
  time: number;
  summary: string;
  fileName?: string;
}

export interface Notice {
  tone: 'info' | 'problem';
  text: string;
  /** Set on a notice about something that goes on. It stays until its topic is withdrawn. */
  topic?: string;
}

export type Panel = 'rules' | 'shortcuts' | 'settings' | 'backups' | 'about';

export const preferencesSchema = z.object({
  language: z.enum(LANGUAGE_CHOICES),
  theme: z.enum(THEMES),
  muted: z.boolean(),
});

export const shellCalls = {
  'shell.ready': call(z.void()),
  /** The answer to `commitFields`. */
  'shell.committed': call(z.void()),
  'shell.remember': call(z.object({ name: z.string(), form: z.unknown() })),
  'shell.show': call(z.enum(GAMES)),
  'shell.prefer': call(preferencesSchema.partial().strict()),
  'shell.open': call(z.void()),
  'shell.openDropped': call(z.string().min(1).max(32_768)),
  'shell.save': call(z.void()),
  'shell.saveAs': call(z.void()),
  'shell.backups': call(z.void()).returns<BackupView[]>(),
  'shell.restore': call(z.int().min(0)),
};
