// How soon a preview is drawn, and the raid's idle cost. Run by `npm run bench -- raidWindow`.
import { setTimeout } from 'node:timers/promises';
import { TEXTS } from '#shared/texts/index';
import { percentile, report } from '../../bench/report';
import { cpuMsOf } from '../../bench/window/processes';
import { expect, test } from '../support/test';
import { raidScreen } from './screen';

const FRAME_MS = 16.7;
const IDLE_SECONDS = 8;
/** The processes do one burst of tidying, some 20 to 30 seconds after the last input. */
const SETTLE_SECONDS = 35;

test.afterEach(() => expect(process.exitCode, 'a target was missed').toBeFalsy());

/** Runs in the page. Points at each order once, and times all that it sets off, to painted pixels. */
async function previewTimes() {
  const canvas = document.querySelector('[data-screen=outpost] canvas');
  const forecast = document.querySelector('.forecast');
  const nextFrame = () => new Promise(requestAnimationFrame);
  const samples = [];
  for (const place of document.querySelectorAll('[data-place][aria-description]')) {
    await nextFrame();
    const start = performance.now();
    place.dispatchEvent(new PointerEvent('pointermove'));
    await Promise.resolve();
    if (!forecast.textContent.includes(place.ariaDescription)) throw new Error('No preview');
    const pointing = performance.now() - start;
    // Asked for after the scene's own frame, so it runs when the scene has been drawn.
    const frameStart = await nextFrame().then(() => window.frameStart);
    // Reading a pixel makes the canvas paint what it was told to.
    canvas.getContext('2d').getImageData(0, 0, 1, 1);
    samples.push(pointing + performance.now() - frameStart);
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  return samples;
}

/** Runs in the page. Notes when the first callback of each frame begins. */
function markFrames() {
  const request = requestAnimationFrame.bind(window);
  let last;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (now !== last) [last, window.frameStart] = [now, performance.now()];
      callback(now);
    });
}

test('a preview in the largest raid, and CPU when nobody plays', async ({ app }) => {
  const { page } = app;
  const screen = raidScreen(app, TEXTS.en);
  await app.resize(1440, 900);
  await app.show('outpost');
  await screen.start('outpost.startSetRaid', 'lich');
  await screen.atRest();
  await page.evaluate(markFrames);
  const samples = [];
  for (const key of '12345') {
    for (const kind of 'ad') {
      await page.keyboard.press(key);
      await page.keyboard.press(kind);
      await page.evaluate(() => document.activeElement.blur());
      samples.push(...(await page.evaluate(previewTimes)));
    }
  }
  report(`A raid's preview, median of ${samples.length}`, percentile(samples, 0.5), 'ms', {
    atMost: FRAME_MS,
  });
  report(`A raid's preview, 95th percentile`, percentile(samples, 0.95), 'ms');

  await screen.atRest();
  await setTimeout(SETTLE_SECONDS * 1000);
  const before = cpuMsOf(app.pid);
  await setTimeout(IDLE_SECONDS * 1000);
  report('An idle raid', (cpuMsOf(app.pid) - before) / (IDLE_SECONDS * 10), '% of a core', {
    atMost: 1,
  });
});
