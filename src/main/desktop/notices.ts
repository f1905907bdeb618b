import type { SetAside } from '#files/setAside';
import type { Notice } from '#shared/common/contract';
import type { Game } from '#shared/games';
import { refuse, type Refusal, type Result } from '#shared/result';
import { explain } from '#shared/texts/index';
import { texts } from './language';
import { send } from './messages';

export function notify(text: string, tone: Notice['tone'] = 'info'): void {
  send({ kind: 'notice', notice: { text, tone } });
}

/** Shows the refusal of work that no call from the window is waiting for. */
export function report(result: Result<unknown>): void {
  if (!result.ok && result.refusal.code !== 'cancelled') {
    notify(explain(texts(), result.refusal), 'problem');
  }
}

/** Shows why a game's autosave is failing, for as long as it is. */
export function reportAutosave(game: Game, trouble: Refusal | undefined): void {
  const topic = `autosave ${game}`;
  if (!trouble) return send({ kind: 'withdraw', topic });
  const t = texts();
  const text = t.common.files.autosaveFailed(explain(t, trouble));
  send({ kind: 'notice', notice: { text, tone: 'problem', topic } });
}

export function reportSetAside(kept: SetAside | undefined): void {
  if (!kept) return;
  const t = texts();
  notify(t.common.files.setAside(explain(t, kept.refusal), kept.keptAs), 'problem');
}

/** A bug, as a refusal: the player gets a sentence, and the console gets the stack. */
export function unexpected(error: unknown): Result<never> {
  console.error(error);
  return refuse('unexpected', { message: String(error) });
}
