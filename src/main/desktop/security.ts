import { app, session, type WebPreferences } from 'electron';

/** For every window. These are Electron's defaults, stated so that no change can loosen them. */
export const SECURE_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  // The spell checker would download its dictionaries.
  spellcheck: false,
};

/** No page may go elsewhere, open a window, download, or gain a permission. */
export function lockDownPages(): void {
  app.on('web-contents-created', (_, page) => {
    page.setWindowOpenHandler(() => ({ action: 'deny' }));
    page.on('will-frame-navigate', (event) => {
      // Vite reloads the page under `npm run dev`.
      if (event.url !== page.getURL()) event.preventDefault();
    });
    page.on('will-attach-webview', (event) => event.preventDefault());
  });
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_page, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.setSpellCheckerLanguages([]);
}
