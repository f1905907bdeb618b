// The scene's frame rate and its idle cost. Run by `npm run bench -- scene`.
import { setTimeout } from 'node:timers/promises';
import { report } from '../../bench/report';
import { cpuMsOf } from '../../bench/window/processes';
import { expect, test } from '../support/test';

const WINDOW = (process.env.SCENE_WINDOW ?? '1440x900').split('x').map(Number);
const SECONDS = 8;
/** By then the sound device and the thread of the chances have been let go. */
const SETTLE_SECONDS = 12;

const squadOf50 = (race) => ({
  [`${race}.mage.count`]: 6,
  [`${race}.archer.count`]: 19,
  [`${race}.warrior.count`]: 25,
});
const BATTLES = [
  { name: '8 against 8', edits: {}, share: 0.9 },
  { name: '50 against 50', edits: { ...squadOf50('elves'), ...squadOf50('undead') }, share: 0.5 },
];

test.afterEach(() => expect(process.exitCode, 'a target was missed').toBeFalsy());

/** Runs in the page. With `isEmpty`, the page is only a square that moves on every frame. */
async function framesPerSecond({ seconds, isEmpty }) {
  const square = document.createElement('div');
  square.style.cssText = 'width: 50px; height: 50px; background: red';
  document.getElementById('app').hidden = isEmpty;
  if (isEmpty) document.body.append(square);
  const start = await new Promise(requestAnimationFrame);
  let [now, frames] = [start, 0];
  for (; now - start < seconds * 1000; frames++) {
    square.style.translate = `${frames % 500}px`;
    now = await new Promise(requestAnimationFrame);
  }
  square.remove();
  document.getElementById('app').hidden = false;
  return (frames * 1000) / (now - start);
}

test('frames while a battle plays, and CPU when it has stopped', async ({ app }) => {
  const { page } = app;
  const measure = (isEmpty = false) =>
    page.evaluate(framesPerSecond, { seconds: SECONDS, isEmpty });
  await app.resize(...WINDOW);
  await page.locator('[data-at-rest=true]').waitFor();
  const empty = await measure(true);
  report(`An empty animated page, at ${WINDOW.join('×')}`, empty, 'frames/s');

  for (const speed of ['1×', '4×']) {
    for (const { name, edits, share } of BATTLES) {
      // From the first frame on, with sound, and while the chance of winning is worked out.
      await app.call('battle.start', { seed: speed, light: 'elves', dark: 'undead', edits });
      await page.getByRole('radio', { name: speed }).check();
      report(`${name} at ${speed}`, (await measure()) / empty, '× empty', { atLeast: share });
    }
  }

  await app.call('battle.start', { seed: 'idle' });
  await page.getByRole('button', { name: 'Skip to the end' }).click();
  await page.getByText(/began with a chance/).waitFor();
  await page.locator('[data-at-rest=true]').waitFor();
  await setTimeout(SETTLE_SECONDS * 1000);
  const before = cpuMsOf(app.pid);
  await setTimeout(SECONDS * 1000);
  report('An idle window', (cpuMsOf(app.pid) - before) / (SECONDS * 10), '% of a core', {
    atMost: 1,
  });
});
