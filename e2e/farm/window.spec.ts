import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TEXTS } from '#shared/texts/index';
import { expectDay, expectTitle } from '../files/farms';
import { expectAccessible } from '../support/accessibility';
import { openInGtkDialog, saveInGtkDialog } from '../support/gtk';
import { expectTidy } from '../support/layout';
import { doubleClick } from '../support/screen';
import { expect, test } from '../support/test';
import { scenes } from './scenes';
import { button, money, place, plotWith, tab, tile } from './screen';

const choose = (page, name) => page.getByRole('radio', { name }).check();
const region = (page, name) => page.getByRole('region', { name });
const dayOf = async (page) => Number(/\d+/.exec(await page.getByTestId('day').textContent()));

async function startFarm(app, rules, seed = undefined) {
  await button(app.page, 'New farm').click();
  await choose(app.page, rules);
  if (seed) await app.page.getByRole('textbox', { name: 'Seed' }).fill(seed);
  await button(app.page, 'Start farming').click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  return app.page;
}

test(
  'a Classic farm is played with the real pointer, saved and reopened through the real dialogs',
  { tag: ['@linux', '@motion'] },
  async ({ app, folder }) => {
    const page = await startFarm(app, /^Classic/);
    await expect(page.getByText('Fill the land')).toBeVisible();
    await page.keyboard.press('Shift+KeyS');
    await expect(app.notices).toContainText('the barn is empty');
    await tile(page, 'Chicken').click();
    await choose(page, '×5');
    await button(page, 'Buy: Chicken × 5').click();
    await expect(money(page)).toHaveText('750.00');
    // Read once, with no waiting: the refusal would go by itself in the end.
    expect(await app.notices.textContent()).toBe('');
    await tile(page, 'Wheat').click();
    await choose(page, 'Max');
    await button(page, 'Plant: Wheat × 15').click();
    await button(page, 'Next day').click();
    await expect(page.getByText('Now sell the produce')).toBeVisible();
    await button(page, 'Sell all 97.50').click();
    await expect(money(page)).toHaveText('532.50');

    const path = join(folder, 'home.farm');
    await button(page, /^Save$/).click();
    await saveInGtkDialog('Save as', path);
    await expect(app.notices).toContainText('Saved “home.farm”');
    await startFarm(app, /^Seasons/);
    await expect(money(page)).toHaveText('1,000.00');
    await button(page, 'Open…').click();
    await openInGtkDialog('Open a file', path);
    await expect(money(page)).toHaveText('532.50');

    await test.step('Edit → Undo takes a move back, and the unsaved mark with it', async () => {
      await plotWith(page, 'Chicken').click();
      await button(page, 'Remove: Chicken').click();
      await button(page, 'Buy: Chicken').click();
      await expect(money(page)).toHaveText('507.50');
      await expectTitle(app, '• home.farm');
      await app.menu('Edit', 'Undo');
      await expect(money(page)).toHaveText('557.50');
      await app.menu('Edit', 'Undo');
      await expectTitle(app, 'home.farm');
    });

    await test.step('a double click passes two days, and buys one plot of two', async () => {
      await doubleClick(app, button(page, 'Next day'));
      await expectDay(app, 4);
      await app.call('farm.play', { type: 'next', days: 3 });
      await app.call('farm.play', { type: 'sell' });
      await plotWith(page, 'Wild land').click();
      await expect(button(page, /^Paddock/)).toBeEnabled();
      await doubleClick(app, button(page, /^Meadow/));
      // Calls are answered in turn, so a second purchase would have been made by now.
      await app.call('farm.history');
      await expect(money(page)).toHaveText('695.00');
    });

    await test.step('a double click on the last advice does not end the day', async () => {
      await tab(page, 'Advice');
      const steps = page.getByRole('button', { name: /^Do it: / });
      await button(page, 'Do it all').click();
      await expect(steps.first()).toHaveAccessibleName('Do it: Next day');
      await button(page, 'Undo').click();
      await expect(steps).toHaveCount(2);
      await doubleClick(app, steps.first());
      await expect(steps).toHaveCount(1);
      expect((await app.call('farm.history')).value.days).toHaveLength(6);
    });
  },
);

test('a year of Seasons outlives a restart, is played to its report, and leaves a score', async ({
  launch,
  folder,
}) => {
  test.slow();
  const first = await launch();
  await button(first.page, 'New farm').click();
  await choose(first.page, /^Seasons/);
  await choose(first.page, /^Edge of town/);
  await first.page.keyboard.press('Escape');
  await startFarm(first, /^Seasons/, 'year');
  await tab(first.page, 'Advice');
  await button(first.page, 'Do it all').click();
  await expect(button(first.page, 'Do it all')).toBeDisabled();
  await first.call('farm.play', { type: 'next', days: 12 });
  await tab(first.page, 'Barn');
  // The cursor stays in the field.
  await first.page.getByRole('textbox', { name: /^Eggs: sell each/ }).fill('1,000.5');
  await first.quit();

  const app = await launch();
  const { page } = app;
  const news = region(page, TEXTS.en.farm.reportLabel);
  await expect(news).toContainText('Days 1–12 are over');
  await expect(news).toContainText('The barn is full');
  await button(news, /^Enlarge/).click();
  await expect(page.getByText(/^Par [\d,]+$/)).toBeVisible();
  await tab(page, 'Barn');
  await expect(page.getByRole('textbox', { name: /^Eggs: sell each/ })).toHaveValue('1,000.50');
  await expect(button(page, /^Barn:/)).toHaveAccessibleName(/of 500$/);

  await place(page, 'market').click();
  await page.getByRole('combobox').selectOption({ label: 'Down to 40% of the usual price' });
  await button(page, 'Skip').click();
  await page.getByRole('menuitem', { name: 'Up to 28 days' }).click();
  await expect.poll(() => dayOf(page)).toBeGreaterThan(13);
  await app.call('farm.play', { type: 'next', days: 112 - (await dayOf(page)) });
  await button(page, 'Next day').click();
  const report = page.getByRole('dialog', { name: 'The first year' });
  await expect(report.getByRole('img', { name: 'Grade D' })).toBeVisible();
  await expect(report.getByRole('row', { name: /Edge of town year/ })).toBeVisible();
  await button(page, 'Play on').click();

  await button(page, 'New farm').click();
  await expect(page.getByRole('radio', { name: /^Edge of town/ })).toBeChecked();
  await expect(page.getByRole('row', { name: /Edge of town year/ })).toBeVisible();
  await page.keyboard.press('Escape');

  await test.step('in Russian, numbers are read and exported as Russian writes them', async () => {
    await tab(page, 'Barn');
    await app.call('shell.prefer', { language: 'ru' });
    await page.getByRole('textbox', { name: 'Другое количество' }).fill('1 000');
    await page.getByRole('textbox', { name: /^Яйца: продавать/ }).fill('2 000,5');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('textbox', { name: /^Яйца: продавать/ })).toHaveValue(
      /^2\s000,50$/,
    );
    await expect(page.getByRole('alert')).toBeHidden();
    await app.stubDialogs({ save: join(folder, 'books') });
    await button(page, 'Отчёты').click();
    await button(page, 'Выгрузить журнал…').click();
    await expect(app.notices).toContainText('books.csv');
    expect(readFileSync(join(folder, 'books.csv'), 'utf8')).toMatch(/^112;Корм;;;-\d+,\d+;/m);
  });
});

test('Classic is played by keyboard alone, and a wrong quantity changes nothing', async ({
  app,
}) => {
  await app.call('farm.new', { rules: 'classic' });
  const { page } = app;
  const tabTo = async (target) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) {
      await page.keyboard.press('Tab');
    }
  };
  const typeOver = async (text) => {
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('Delete');
    await page.keyboard.type(text);
  };
  for (const key of ['l', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await tabTo(button(page, /^Meadow/));
  await page.keyboard.press('Enter');
  await expect(money(page)).toHaveText('750.00');
  await expect(button(page, /^Paddock/)).toBeFocused();

  for (const key of ['b', 'Enter']) await page.keyboard.press(key);
  await tabTo(page.getByLabel('Any other quantity'));
  for (const text of ['', '1,5']) {
    await typeOver(text);
    await expect(page.getByRole('alert')).toContainText(
      text ? `“${text}” is not` : 'Type a whole number',
    );
    await expect(button(page, 'Buy: Chicken')).toBeDisabled();
  }
  await typeOver('1,000');
  await expect(button(page, 'Buy: Chicken × 1,000')).toBeVisible();
  await typeOver('12');
  await tabTo(button(page, 'Buy: Chicken × 12'));
  await page.keyboard.press('Enter');
  await expect(money(page)).toHaveText('150.00');
  await page.keyboard.press('n');
  await expect(money(page)).toHaveText('135.60');
  await page.keyboard.press('Shift+S');
  await expect(money(page)).not.toHaveText('135.60');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(money(page)).toHaveText('135.60');

  await tabTo(button(page, 'Remove: Chicken × 12'));
  await page.keyboard.press('Enter');
  await expect(button(page, 'Buy: Chicken × 12')).toBeFocused();
  await page.keyboard.press('2');
  await expect(button(page, 'Sell: Eggs × 24')).toBeVisible();
  await page.keyboard.press('c');
  await expect(page.getByRole('dialog', { name: 'Accounts' })).toBeVisible();
});

/** The other scenes are these screens again, in another state. */
const MAIN_SCREENS = ['newFarm', 'happening', 'showcase', 'shop', 'barn', 'year'];

/** What some scenes must show, beside being tidy. */
const CHECKS = {
  async emptyRow(page) {
    await expect(page.getByRole('tabpanel', { name: 'Barn' })).not.toContainText('−0');
  },
  async market(page) {
    await expect(page.getByRole('row', { name: /^Eggs [\d.]+ [+−]\d+%$/ })).toBeVisible();
  },
  async advice(page) {
    const steps = page.getByRole('button', { name: /^Do it: / });
    await expect(steps.nth(0)).toHaveAccessibleName(/^Do it: Deliver: \w[\w ]* × \d+$/);
    await expect(steps.nth(1)).toHaveAccessibleName(/^Do it: Sell \d+ products/);
  },
  async workshop(page) {
    const bakery = region(page, TEXTS.en.farm.plot.label);
    await expect(bakery).toContainText('as large as it can be');
    await expect(bakery).not.toContainText(/extend/i);
    await button(page, 'Pause: Bakery').click();
    await expect(bakery).toContainText(/paused/i);
  },
  async failed(page) {
    await expect(button(page, 'Next day')).toBeDisabled();
    await expect(button(page, 'Skip')).toHaveAccessibleDescription(/has failed/);
  },
};

test('every scene fits the smallest window, and the main screens pass axe', async ({ app }) => {
  test.slow();
  for (const [name, scene] of Object.entries(scenes)) {
    await test.step(name, async () => {
      await scene(app, TEXTS.en);
      await CHECKS[name]?.(app.page);
      if (MAIN_SCREENS.includes(name)) await expectAccessible(app);
      await expectTidy(app, name);
    });
  }
});
