// Starts the app named by PROBED_APP, and prints a line once its first screen is on display.
// The bare window and Triptych are timed through this same entry, with no debugger attached.
import { app } from 'electron';

// Either page is blank until it draws its whole first screen, so that is its first content.
const FIRST_SCREEN = `new Promise((shown) => {
  new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length === 0) return;
    shown(document.querySelector('main h1') !== null);
  }).observe({ type: 'paint', buffered: true });
})`;

app.once('web-contents-created', (_, page) => {
  page.once('dom-ready', async () => {
    if (await page.mainFrame.executeJavaScript(FIRST_SCREEN)) console.log('shown');
  });
});

await import(process.env.PROBED_APP ?? '');
