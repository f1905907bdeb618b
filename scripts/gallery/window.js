// Electron's entry for the gallery: shows the page, or saves the whole of it as a picture.
import { writeFileSync } from 'node:fs';
import { app, BrowserWindow } from 'electron';

const { page, sections, picture } = JSON.parse(process.env.TRIPTYCH_GALLERY ?? '{}');

async function open() {
  const window = new BrowserWindow({ width: 1920, height: 600, autoHideMenuBar: true });
  await window.loadFile(page, { query: { sections } });
  if (!picture) return window.maximize();

  const devTools = window.webContents.debugger;
  devTools.attach();
  const { data } = await devTools.sendCommand('Page.captureScreenshot', {
    captureBeyondViewport: true,
  });
  writeFileSync(picture, data, 'base64');
  app.quit();
}

app
  .whenReady()
  .then(open)
  .catch((error) => {
    console.error(error.message);
    app.exit(1);
  });
