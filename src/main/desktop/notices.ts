import type { SetAside } from '#files/setAside';
import type { Notice } from '#shared/common/contract';
import { refuse, type Result } from '#shared/result';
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
