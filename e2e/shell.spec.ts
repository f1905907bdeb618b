import { expectAccessible } from './support/accessibility';
import { expectTidy, SMALLEST_WINDOW } from './support/layout';
import { expect, test } from './support/test';

test(
  'follows the system language, and switches without a restart',
  { tag: '@linux' },
  async ({ launch }) => {
    const inRussia = { language: null, env: { LANG: 'ru_RU.UTF-8', LANGUAGE: 'ru' } };
    const app = await launch(inRussia);
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Битва');

    await app.page.getByRole('button', { name: 'Настройки' }).click();
    await app.page.getByRole('radio', { name: 'English' }).check();
    await app.page.keyboard.press('Escape');
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Battle');
    await expect(app.page.getByRole('button', { name: 'Settings' })).toBeFocused();
    expect(await app.title()).toBe('Battle — Triptych');

    await app.menu('View', 'Farm');
    await expect(app.page.locator('h1')).toHaveText('Farm');
    await app.quit();
    await expect((await launch(inRussia)).page.locator('h1')).toHaveText('Farm');
  },
);

test('a seed is drawn letter for letter, to be copied by eye', async ({ app }) => {
  await app.call('battle.start', { seed: '7x7x7' });
  const [asShown, letterForLetter] = await app.page.getByText('7x7x7').evaluate((seed) =>
    ['', 'none'].map((ligatures) => {
      seed.style.fontVariantLigatures = ligatures;
      return seed.getBoundingClientRect().width;
    }),
  );
  expect(asShown).toBe(letterForLetter);
});

test('the very first move has its sound, and a muted one has none', async ({ app }) => {
  const notes = () => app.page.evaluate(() => window.notes);
  await app.call('farm.new', { rules: 'classic' });
  await app.show('farm');
  await app.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (time) {
      window.notes += 1;
      start.call(this, time);
    };
  });
  await app.call('shell.prefer', { muted: true });
  await app.page.keyboard.press('KeyN');
  // A move is announced well after its sound would have begun.
  await expect(app.page.locator('[aria-live]', { hasText: 'Day 2' })).toBeAttached();
  expect(await notes()).toBe(0);

  await app.call('shell.prefer', { muted: false });
  await app.page.keyboard.press('KeyN');
  await expect.poll(notes).toBeGreaterThan(0);
});

test('the shell’s dialogs pass axe in both themes', async ({ app }) => {
  for (const path of [
    ['File', 'Settings'],
    ['Help', 'Rules'],
    ['Help', 'Keyboard shortcuts'],
    ['Help', 'About Triptych'],
  ]) {
    await app.menu(...path);
    await app.page.getByRole('dialog', { name: path[1] }).waitFor();
    await expectAccessible(app);
  }
});

test('the app quits when the system asks it to', { tag: '@linux' }, async ({ app }) => {
  process.kill(app.pid, 'SIGTERM');
  await expect.poll(() => app.process.exitCode).toBe(0);
});

test('a call is answered only after the views that it published have arrived', async ({ app }) => {
  const stale = await app.page.evaluate(async () => {
    let latest;
    window.triptych.listen((messages) => {
      latest = messages.findLast(({ name }) => name === 'shell')?.json ?? latest;
    });
    let count = 0;
    for (let call = 0; call < 100; call++) {
      const muted = call % 2 === 0;
      await window.triptych.call('shell.prefer', { muted });
      if (JSON.parse(latest ?? '{}').preferences?.muted !== muted) count++;
    }
    return count;
  });
  expect(stale).toBe(0);
});

test('the views that one command changes arrive together, to be drawn in one frame', async ({
  app,
}) => {
  await app.show('farm');
  const deliveries = await app.page.evaluate(async () => {
    const heard = [];
    window.triptych.listen((messages) => heard.push(messages.map(({ name }) => name)));
    await window.triptych.call('farm.play', { type: 'next', days: 1 });
    return heard;
  });
  expect(deliveries).toEqual([['shell', 'farm', 'farm.news']]);
});

test('the front door is shown until a game is picked, and then never again', async ({ launch }) => {
  const panel = ({ page }) => page.getByRole('main').getByRole('button', { name: /^Farm Sow/ });
  const first = await launch({ settings: null });
  await first.resize(...SMALLEST_WINDOW);
  await expectTidy(first, 'the front door');
  await expectAccessible(first);
  await first.quit();

  const second = await launch();
  await panel(second).press('Enter');
  await expect(second.page.getByRole('heading', { level: 1 })).toHaveText('Farm');
  await second.quit();

  const third = await launch();
  await expect(third.page.getByRole('heading', { level: 1 })).toHaveText('Farm');
});
