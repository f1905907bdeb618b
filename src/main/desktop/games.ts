import type { SavedFile } from '#files/format';
import type { Handlers } from '#shared/call';
import type { Game } from '#shared/games';
import type { Result } from '#shared/result';
import { Document } from './document';

/** What the File menu asks of a game. A `Document` does all of it. */
interface GameFiles {
  open(file: SavedFile): Promise<Result>;
  save(): Promise<Result>;
  saveAs(): Promise<Result>;
}

/** A running game. By the time that it has started, it has published its views. */
export interface DesktopGame<Calls = object> {
  handlers: Handlers<Calls>;
  files: GameFiles;
  /** Puts away what no autosave holds. The player may be asked, and may call the quit off. */
  leave?(): Promise<Result>;
}

// Loaded when first shown, so that launching pays for one game and not for three.
const STARTERS: Record<Game, () => Promise<DesktopGame>> = {
  battle: async () => (await import('./battle/game')).startBattle(),
  farm: async () => (await import('./farm/game')).startFarm(),
  heroes: async () => (await import('./heroes/game')).startHeroes(),
};

const starting = new Map<Game, Promise<DesktopGame>>();

/** The games that have started. */
export const started = new Set<DesktopGame>();

/** The documents of the games that have started and keep one. */
export const documents = new Map<Game, Document<unknown>>();

export function running(game: Game): Promise<DesktopGame> {
  const start =
    starting.get(game) ??
    STARTERS[game]().then((ready) => {
      started.add(ready);
      if (ready.files instanceof Document) documents.set(game, ready.files);
      return ready;
    });
  starting.set(game, start);
  return start;
}
