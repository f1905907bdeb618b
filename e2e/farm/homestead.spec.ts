import { join } from 'node:path';
import { farmView } from '#engines/farm/index';
import { TEXTS } from '#shared/texts/index';
import { expectDay } from '../files/farms';
import { expect, test } from '../support/test';
import { plannersFarm, saveFarm } from './farms';
import { button, money, place, tile } from './screen';

const f = TEXTS.en.farm;

test('the first farm is a homestead, which teaches by doing and is played by pointer and keyboard', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const lesson = page.getByRole('region', { name: 'First steps' });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(lesson).toContainText(f.lessons.take);
  await app.call('farm.new', { rules: 'homestead', seed: 'harvest' });

  await test.step('a thing is taken, tried and placed', async () => {
    await expect(button(page, 'The star')).toHaveAttribute('aria-pressed', 'false');
    await tile(page, 'Chicken').click();
    await expect(lesson).toContainText(f.lessons.put);
    await place(page, 'D1').click();
    await tile(page, 'Carrot').click();
    await place(page, 'D2').hover();
    await expect(page.locator('.readout')).toContainText(/Chicken on D1: \+\d+%/);
  });

  await test.step('a drag fills the free plots that it crosses, in one move', async () => {
    const before = await money(page).textContent();
    await place(page, 'C1').hover();
    await page.mouse.down();
    await place(page, 'D1').hover();
    await place(page, 'E1').hover();
    await page.mouse.up();
    await expect(place(page, 'C1')).toHaveAccessibleName(/Carrot.*Ripe in/);
    await expect(place(page, 'E1')).toHaveAccessibleName(/Carrot/);
    await expect(place(page, 'D1')).toHaveAccessibleName(/Chicken/);
    await expect(lesson).toContainText(f.lessons.morning);
    await press('ControlOrMeta+z', 'Escape');
    await expect(money(page)).toHaveText(before);
  });

  await test.step('the keyboard fills a row, moves a pen, and chooses for a plot', async () => {
    await press('b', 'ArrowRight', 'ArrowRight', 'Enter');
    await expect(page.locator('[data-place].best')).toBeFocused();
    await place(page, 'C1').focus();
    await press('ArrowDown', 'Shift+ArrowRight', 'Enter', 'Escape');
    await expect(place(page, 'C2')).toHaveAccessibleName(/Wheat/);
    await expect(place(page, 'D2')).toHaveAccessibleName(/Wheat/);

    await press('ArrowUp', 'Enter', 'Tab', 'Tab');
    await expect(button(page, /^Move$/)).toBeFocused();
    await press('Enter', 'ArrowRight', 'Enter');
    await expect(place(page, 'E1')).toHaveAccessibleName(/Chicken/);

    await press('ArrowLeft', 'Enter');
    await button(page.getByRole('list', { name: f.plot.options }), 'Carrot').focus();
    await press('Enter');
    await expect(place(page, 'D1')).toHaveAccessibleName(/Carrot/);
    await expect(place(page, 'D1')).toBeFocused();
  });

  await test.step('a new day closes the plot’s panel, and hands the keyboard back', async () => {
    await press('Enter');
    await button(page, /^Remove/).focus();
    await press('n');
    await expect(place(page, 'D1')).toBeFocused();
  });

  await test.step('tips that are turned off, and a star that is turned on, stay so', async () => {
    await expect(lesson).toContainText(f.lessons.evening);
    await button(page, 'No tips').click();
    await button(page, 'The star').click();
    await app.quit();
    const again = await launch();
    await expectDay(again, 2);
    await expect(again.page.locator('[aria-description="Pays best today"]')).toHaveCount(1);
    await expect(again.page.getByRole('region', { name: 'First steps' })).toBeHidden();
  });
});

test('a happening, a perk and an order are answered on the land', async ({ app }) => {
  const { page } = app;
  async function openMorning(isWanted) {
    const game = plannersFarm('homestead', 2, isWanted);
    await app.open(saveFarm(app.inHome('Morning.farm'), game), [TEXTS.en.common.files.dontSave]);
    await expectDay(app, game.farm.day);
    return farmView(game);
  }

  const { homestead } = await openMorning(
    ({ homestead: { happening } }) =>
      happening && happening.id !== 'frost' && !happening.choices[0].whyNot,
  );
  const { id, choices } = homestead.happening;
  const card = page.getByRole('region', { name: f.homestead.happenings[id].title });
  await button(card, 'Later').click();
  await expect(page.getByText('still waiting for your answer')).toBeVisible();
  await place(page, id).click();
  const choice = button(card, f.homestead.choices[choices[0].id]);
  await expect(choice).toContainText(f.plot.price(-choices[0].coins));
  await choice.click();
  await expect(place(page, id)).toBeHidden();

  const offered = await openMorning(({ homestead: h }) => h.perkOffer && !h.happening);
  const perk = f.homestead.perks[offered.homestead.perkOffer[1]];
  await button(page, perk).click();
  await place(page, 'house').click();
  await expect(page.getByRole('tabpanel', { name: 'Goals' })).toContainText(perk);

  const { orders } = await openMorning((view) => view.orders.some(({ whyNot }) => !whyNot));
  const order = orders.find(({ whyNot }) => !whyNot);
  // Advice calls an order by this number.
  await expect(page.getByRole('region', { name: 'Orders' })).toContainText(`No. ${order.number}`);
  const ready = button(page, f.orders.deliver(order));
  await expect(ready).toBeEnabled();
  await page.keyboard.press('d');
  await expect(ready).toBeHidden();
  await expect(page.getByText('ready to deliver')).toBeHidden();
});

test('the land keeps its size when winter thins the tray', async ({ launch, folder }) => {
  const isAutumnsEnd = (view) => view.season === 'autumn' && view.dayOfSeason === view.seasonDays;
  const game = plannersFarm('homestead', 2, isAutumnsEnd);
  const app = await launch({ args: [saveFarm(join(folder, 'Autumn.farm'), game)] });
  await app.resize(1500, 900);
  const land = app.page.getByRole('group', { name: f.terms.land });
  await tile(app.page, 'Pumpkin').waitFor();
  const before = await land.boundingBox();
  await app.page.keyboard.press('n');
  await expect(tile(app.page, 'Pumpkin')).toBeHidden();
  expect(await land.boundingBox()).toEqual(before);
});
