import { app, type BrowserWindow } from 'electron';
import { explain } from '#shared/texts/index';
import { ask } from './dialogs';
import { documents, started } from './games';
import { texts } from './language';

/** Closing the window quits, once the autosaves are on disk. It asks only if play would be lost. */
export function quitWhenClosed(window: BrowserWindow): void {
  let mayClose = false;
  window.on('close', (event) => {
    if (mayClose) return;
    event.preventDefault();
    void nothingToLose().then((safe) => {
      mayClose = safe;
      // Electron ignores a quit that comes while it is still calling off the one just prevented.
      if (safe) setImmediate(() => app.quit());
    });
  });
}

async function nothingToLose(): Promise<boolean> {
  for (const document of documents.values()) {
    const kept = await document.flush();
    if (kept.ok || !document.view.unsaved) continue;
    const t = texts();
    const question = { message: t.common.files.askQuit, detail: explain(t, kept.refusal) };
    const answer = await ask(question, {
      saveAs: t.common.actions.saveAs,
      quit: t.common.menu.quit,
    });
    if (!answer || (answer === 'saveAs' && !(await document.saveAs()).ok)) return false;
  }
  // Last, because a game that has been left cannot go on if a document then calls the quit off.
  for (const game of started) {
    if (game.leave && !(await game.leave()).ok) return false;
  }
  return true;
}
