import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TEXTS } from '#shared/texts/index';
import { expectAccessible } from '../support/accessibility';
import { openInGtkDialog, saveInGtkDialog } from '../support/gtk';
import { expectTidy, SMALLEST_WINDOW } from '../support/layout';
import { expect, test } from '../support/test';
import { scenes } from './scenes';

const button = (page, name) => page.getByRole('button', { name }).first();
const tab = (page, name) => page.getByRole('tab', { name }).click();
const choose = (page, name) => page.getByRole('radio', { name }).check();
const dayOf = async (page) => Number(/\d+/.exec(await page.getByTestId('day').textContent()));

async function startFarm(app, rules, seed = undefined) {
  await app.show('farm');
  await button(app.page, 'New farm').click();
  await choose(app.page, rules);
  if (seed) await app.page.getByRole('textbox', { name: 'Seed' }).fill(seed);
  await button(app.page, 'Start farming').click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  return app.page;
}

test(
  'a Classic farm is played, saved and reopened through the real dialogs',
  { tag: '@linux' },
  async ({ app, folder }) => {
    const page = await startFarm(app, /^Classic/);
    await expect(page.getByText('Fill the land')).toBeVisible();
    await choose(page, '×5');
    await button(page, 'Buy: Chicken × 5').click();
    await choose(page, 'Max');
    await button(page, 'Plant: Wheat × 15').click();
    await button(page, 'Next day').click();
    await expect(page.getByText('Now sell the produce')).toBeVisible();
    await button(page, 'Sell all 97.50').click();
    await button(page, /^Meadow/).click();
    await expect(page.getByTestId('money')).toHaveText('282.50');

    const path = join(folder, 'home.farm');
    await button(page, /^Save$/).click();
    await saveInGtkDialog('Save as', path);
    await expect(app.notices).toContainText('Saved “home.farm”');
    await startFarm(app, /^Seasons/);
    await expect(page.getByTestId('money')).toHaveText('1,000.00');
    await button(page, 'Open…').click();
    await openInGtkDialog('Open a file', path);
    await expect(page.getByTestId('money')).toHaveText('282.50');
    await expect(page.getByRole('img', { name: 'Chicken × 5, Wheat × 15, 10 free' })).toBeVisible();
  },
);

test('a year of Seasons is played to its report, and the score is kept', async ({
  launch,
  folder,
}) => {
  test.slow();
  const app = await launch();
  const page = await startFarm(app, /^Seasons/, 'year');
  await tab(page, 'Advice');
  await button(page, 'Do it all').click();
  await expect(button(page, 'Do it all')).toBeDisabled();
  await tab(page, 'Barn');
  await choose(page, '≥ 40%');
  for (let day = 1; day <= 112; day = await dayOf(page)) {
    await button(page, 'Skip').click();
    await page.getByRole('menuitem', { name: 'Up to 28 days' }).click();
    await expect(page.getByTestId('day')).not.toHaveText(`Day ${day}`);
  }
  const report = page.getByRole('dialog', { name: 'The first year' });
  await expect(report.getByRole('img', { name: 'Grade D' })).toBeVisible();
  await expect(report.getByRole('row', { name: /River valley year/ })).toBeVisible();
  await button(page, 'Play on').click();

  await app.stubDialogs({ save: join(folder, 'books') });
  await button(page, 'Accounts').click();
  await button(page, 'Export the ledger…').click();
  await expect(app.notices).toContainText('books.csv');
  expect(readFileSync(join(folder, 'books.csv'), 'utf8')).toContain('112,Standing order,');
  await app.quit();

  const again = (await launch()).page;
  await expect(again.getByTestId('day')).toHaveText('Day 113');
  await button(again, 'New farm').click();
  await expect(again.getByRole('row', { name: /River valley year/ })).toBeVisible();
});

test('is played by keyboard alone, and a wrong quantity changes nothing', async ({ app }) => {
  await app.show('farm');
  const { page } = app;
  const tabTo = async (target) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) {
      await page.keyboard.press('Tab');
    }
  };
  await tabTo(page.getByLabel('Any other quantity'));
  for (const text of ['', '0', '-1', '1,5', '1e9', 'abc']) {
    await page.keyboard.press('Control+a');
    await page.keyboard.press('Delete');
    await page.keyboard.type(text);
    await expect(page.getByRole('alert')).toContainText(
      text ? `“${text}” is not` : 'Type a whole number',
    );
    await expect(button(page, 'Buy: Chicken')).toBeDisabled();
  }
  await page.keyboard.press('Control+a');
  await page.keyboard.type('12');
  await tabTo(button(page, 'Buy: Chicken × 12'));
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('money')).toHaveText('400.00');
  await page.keyboard.press('n');
  await expect(page.getByTestId('money')).toHaveText('385.60');
  await page.keyboard.press('Shift+S');
  await expect(page.getByTestId('money')).not.toHaveText('385.60');
  await page.keyboard.press('Control+z');
  await expect(page.getByTestId('money')).toHaveText('385.60');
  await page.keyboard.press('2');
  await expect(button(page, 'Sell: Eggs × 24')).toBeVisible();
  await page.keyboard.press('c');
  await expect(page.getByRole('dialog', { name: 'Accounts' })).toBeVisible();
});

test('a refusal goes once the next move is answered', async ({ app }) => {
  const page = await startFarm(app, /^Classic/);
  await page.keyboard.press('Shift+KeyS');
  await expect(app.notices).toContainText('the barn is empty');
  await button(page, 'Next day').click();
  await expect.poll(() => dayOf(page)).toBe(2);
  // Read once, with no waiting: the notice would go by itself in the end.
  expect(await app.notices.textContent()).toBe('');
});

test('the report of an overflowing barn offers a larger one', async ({ app }) => {
  const page = await startFarm(app, /^Seasons/, 'barn');
  await app.call('farm.play', { type: 'plant', id: 'wheat', count: 15 });
  await app.call('farm.play', { type: 'next', days: 12 });
  const report = page.getByRole('region', { name: TEXTS.en.farm.reportLabel });
  await expect(report).toContainText('The barn is full');
  await button(report, /^Enlarge/).click();
  await expect(button(page, /^Barn:/)).not.toHaveAccessibleName(/of 250$/);
});

test('what can no longer be done is not offered', async ({ app }) => {
  const { page } = app;
  await scenes.workshops(app, TEXTS.en);
  const bakery = page.getByRole('listitem').filter({ hasText: 'Bakery' });
  await expect(bakery).toContainText('as large as it can be');
  await expect(bakery).not.toContainText(/extend/i);

  await scenes.failed(app, TEXTS.en);
  await expect(button(page, 'Next day')).toBeDisabled();
  await expect(button(page, 'Skip')).toHaveAccessibleDescription(/has failed/);
});

test('every screen and dialog passes axe in both themes, and fits the smallest window', async ({
  app,
}) => {
  test.slow();
  await app.resize(...SMALLEST_WINDOW);
  for (const [name, scene] of Object.entries(scenes)) {
    await test.step(name, async () => {
      await scene(app, TEXTS.en);
      await expectAccessible(app);
      await expectTidy(app, name);
    });
  }
});
