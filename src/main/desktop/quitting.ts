import { app, type BrowserWindow } from 'electron';
import { CANCELLED, ok, type Result } from '#shared/result';
import { explain } from '#shared/texts/index';
import type { DesktopGame } from './desktopGame';
import { ask } from './dialogs';
import { documents } from './document';
import { started } from './games';
import { texts } from './language';
import { commitFields } from './messages';
import { report, unexpected } from './notices';
import { settingsWritten } from './settingsStore';

/** Closing the window quits, once the autosaves are on disk. It asks only if play would be lost. */
export function quitWhenClosed(window: BrowserWindow): void {
  let state: 'open' | 'leaving' | 'left' = 'open';
  window.on('close', async (event) => {
    if (state === 'left') return;
    event.preventDefault();
    if (state === 'leaving') return;
    state = 'leaving';
    const left = await leaveGames().catch(unexpected);
    report(left);
    await settingsWritten();
    state = left.ok ? 'left' : 'open';
    // Electron ignores a quit that comes while it is still calling off the one just prevented.
    if (left.ok) setImmediate(() => app.quit());
  });

  // Windows logs off without closing windows. It waits for a program that asks it to, but not once
  // it has decided; so the saving starts at once, ahead of any dialog that is open.
  window.on('query-session-end', (event) => {
    event.preventDefault();
    void rewriteAutosaves().then(() => app.quit());
  });
  window.on('session-end', rewriteAutosaves);
}

async function rewriteAutosaves(): Promise<void> {
  await commitFields();
  await Promise.all([...documents.values(), ...started].map(({ autosave }) => autosave?.rewrite()));
  await settingsWritten();
}

async function leaveGames(): Promise<Result> {
  await commitFields();
  const steps = [
    ...[...documents.values()].map((document) => () => document.leave()),
    ...[...started].map((game) => () => keepAutosave(game)),
    // Last, because a game that has been left cannot go on if another then calls the quit off.
    ...[...started].map((game) => () => game.leave?.() ?? ok()),
  ];
  for (const step of steps) {
    const result = await step();
    if (!result.ok) return result;
  }
  return ok();
}

async function keepAutosave({ autosave }: DesktopGame): Promise<Result> {
  const kept = (await autosave?.rewrite()) ?? ok();
  if (kept.ok) return kept;
  const t = texts();
  const question = { message: t.common.files.askQuit, detail: explain(t, kept.refusal) };
  return (await ask(question, { quit: t.common.menu.quit })) ? ok() : CANCELLED;
}
