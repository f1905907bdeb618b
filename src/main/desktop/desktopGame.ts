import type * as z from 'zod';
import type { Autosave } from '#files/autosave';
import type { SavedFile } from '#files/format';
import type { Handlers } from '#shared/call';
import type { Hero } from '#shared/heroes/hero';
import type { Result } from '#shared/result';

/** What the File menu asks of a game. A `Document` does all of it. */
interface GameFiles {
  open(file: SavedFile): Promise<Result>;
  save(): Promise<Result>;
  saveAs(): Promise<Result>;
}

/** A running game. By the time that it has started, it has published its views. */
export interface DesktopGame<Calls = object> {
  calls: Calls;
  handlers: Handlers<Calls>;
  /** The schema of what is kept of each form that is remembered. */
  forms: Record<string, z.ZodType<object>>;
  files: GameFiles;
  /** Of a game that has no document. It is written again at the quit, which asks if that fails. */
  autosave?: Pick<Autosave<unknown>, 'rewrite'>;
  /** Takes in heroes who come from another game. */
  adopt?(heroes: Hero[]): Result;
  /** Puts away what no autosave holds. The player may be asked, and may call the quit off. */
  leave?(): Promise<Result>;
}
