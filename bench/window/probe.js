// Starts the app named by PROBED_APP, and prints a line once its first screen has been painted.
// The bare window and Triptych are timed through this same entry, with no debugger attached.
import { app } from 'electron';

const FIRST_SCREEN = `new Promise((painted) => {
  const look = () => requestAnimationFrame(document.querySelector('main h1') ? () => setTimeout(painted) : look);
  look();
})`;

app.once('web-contents-created', (_, page) => {
  page.once('dom-ready', async () => {
    await page.mainFrame.executeJavaScript(FIRST_SCREEN);
    console.log('painted');
  });
});

await import(process.env.PROBED_APP ?? '');
