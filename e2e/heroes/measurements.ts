// How soon the sheet answers. Run by `npm run bench -- sheet`.
import { TEXTS } from '#shared/texts/index';
import { percentile, report } from '../../bench/report';
import { expect, test } from '../support/test';
import { button, dialog, field, makeCharacter, sheet, showMode, showTab } from './support';

const SAMPLES = 100;
const QUERIES = ['fire', 'wall of', 'cure', 'mag', 'hold', 'light'];

/** Runs in the page: from the next key press until the frame that shows its result has been drawn. */
function timeNextKey(watched) {
  const keyed = new Promise((resolve) =>
    addEventListener('keydown', ({ timeStamp }) => resolve(timeStamp), {
      once: true,
      capture: true,
    }),
  );
  // A letter may leave the list as it is, and Vue has drawn whatever it changes by the next frame.
  const shown = new Promise((resolve) => {
    if (!watched) return addEventListener('input', resolve, { once: true });
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(watched, { subtree: true, childList: true, characterData: true });
  });
  // A frame has been painted by the next task, or by the next frame if that comes first.
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => [setTimeout(resolve), requestAnimationFrame(resolve)]),
    );
  window.timed = shown.then(painted).then(async () => performance.now() - (await keyed));
}

async function timeKeys({ page }, name, keys, watched) {
  const element = await watched?.elementHandle();
  const times = [];
  while (times.length < SAMPLES) {
    await page.evaluate(timeNextKey, element);
    await page.keyboard.press(keys[times.length % keys.length]);
    times.push(await page.evaluate(() => window.timed));
  }
  report(`${name}, median`, percentile(times, 0.5), 'ms');
  report('The same, 95th percentile', percentile(times, 0.95), 'ms', { atMost: 50 });
}

test('an edit of a level-20 wizard, and a spell search, to their paint', async ({ app }) => {
  await app.show('heroes');
  await makeCharacter(app, TEXTS.en, { level: 20, race: 'high-elf', class: 'wizard' });

  // Intelligence moves the scores, the skills, the attacks and every spell.
  await button(app, /^Intelligence \d/).click();
  await button(app, 'Dice and scores').click();
  await dialog(app)
    .getByRole('button', { name: /^Intelligence \d/ })
    .focus();
  const behind = app.page.getByRole('region', { name: 'Character sheet', includeHidden: true });
  await timeKeys(app, 'Two scores of a level-20 wizard swapped', ['ArrowDown', 'ArrowUp'], behind);
  await button(app, 'Done').click();

  await showTab(app, 'Spells');
  // Space is a control's own only if the player came to it by keyboard.
  await app.page.keyboard.press('Tab');
  await sheet(app).getByRole('checkbox').first().focus();
  await timeKeys(
    app,
    'A spell of that wizard prepared',
    ['Space'],
    button(app, /^Spells prepared/),
  );

  await button(app, 'Learn').click();
  await expect(field(app, 'Search').last()).toBeFocused();
  const typing = QUERIES.flatMap((query) => [...query, ...Array(query.length).fill('Backspace')]);
  await timeKeys(app, 'A letter of a search among all 319 spells', typing);
  await button(app, 'Done').click();

  await showMode(app, 'Play');
  await button(app, /^Arcana/).focus();
  const tray = app.page.getByRole('group', { name: 'The result' });
  await timeKeys(app, 'A skill of that wizard rolled', ['Enter'], tray);
  expect(process.exitCode, 'a target was missed').toBeFalsy();
});
