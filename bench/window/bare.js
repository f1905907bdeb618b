// The yardstick: the least that an Electron app can be, in a window of Triptych's size.
import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';

app.setPath('userData', process.env.TRIPTYCH_HOME ?? '');
void app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1320,
    height: 860,
    webPreferences: { spellcheck: false },
  });
  return window.loadFile(join(import.meta.dirname, 'bare.html'));
});
