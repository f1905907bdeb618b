import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TEXTS } from '#shared/texts/index';
import { expectAccessible } from '../support/accessibility';
import { expectTidy } from '../support/layout';
import { expect, test } from '../support/test';
import { yearScenes } from './yearScenes';
import { yearScreen } from './yearScreen';

const t = TEXTS.en;

async function expectTagsApart({ sight }) {
  const [left, right] = await Promise.all(
    ['b2', 'b1'].map((id) => sight(id).locator('.tag').boundingBox()),
  );
  expect(left.x + left.width).toBeLessThan(right.x);
}

test('a year is played by mouse to its first relic, through a restart in the raid', async ({
  launch,
}) => {
  let app = await launch();
  let screen = yearScreen(app, t);
  await screen.begin('1');
  await expect(screen.news).toContainText('Pick a field');
  const gold = await screen.figure('coin').innerText();

  await screen.sight('b1').dblclick();
  await screen.card.getByRole('button', { name: /Wheat/ }).click();
  await expect(screen.sight('b1')).toHaveAccessibleDescription(/Wheat: \d+ food on day/);
  await screen.button('Take the move back').click();
  await expect(screen.figure('coin')).toHaveText(gold);

  await screen.button('On to day 2').dblclick();
  await expect(screen.news).toContainText('The scouts are back');
  await expect(screen.figure('spring')).toHaveText('2');
  for (let day = 3; day <= 6; day++) {
    await screen.button('Wait a day').click();
    await expect(screen.figure('spring')).toHaveText(String(day));
    if (day === 5) await expect(app.page.locator('.calendar')).toContainText('A raid tomorrow');
  }
  await screen.button('Meet the raid').waitFor();
  await screen.sight('b1').press('ArrowLeft');
  await app.page.keyboard.press('n');
  await expect(app.page.locator('[data-place]:focus')).toBeVisible();
  await expect(app.page.locator('.caption')).toContainText('each defender attacks, moves or uses');
  await screen.button('Begin the raid').click();
  await screen.inRound(1);
  await app.quit();

  app = await launch();
  screen = yearScreen(app, t);
  await screen.inRound(1);
  await screen.button('Retreat').click();
  await expect(screen.card).toContainText(/Hope falls by \d/);
  await screen.button('Cancel').click();
  await app.call('outpost.fightForMe', 'raid');
  await screen.button('Back to the outpost').click();
  await app.page.locator('.choice .offer').first().click();
  await expect(screen.news).toContainText('Taken from the spoils');
});

test('a year is steered by keys, and ends in a chronicle and a record', async ({ app, folder }) => {
  const { page } = app;
  const screen = yearScreen(app, t);
  await screen.begin('1');
  await page.keyboard.press('s');
  await expect(screen.card.getByRole('button', { name: /Fallow/ })).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(screen.sight('a1')).toHaveAccessibleDescription(/Turnips/);
  await expect(screen.sight('a1')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(screen.sight('b1')).toBeFocused();
  await page.keyboard.press('t');
  await expect(screen.card.locator('.offer').first()).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(screen.card.locator('.offer').nth(1)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(screen.card).toBeHidden();
  await page.keyboard.press('h');
  await screen.button('Do it').waitFor();

  await screen.giveUp();
  await expect(screen.ending).toContainText(/Hope is gone.*Can now lead a year/);
  const path = join(folder, 'year.txt');
  await app.stubDialogs({ save: path });
  await screen.button('Save the chronicle…').press('Enter');
  await expect.poll(() => readFile(path, 'utf8').catch(() => '')).toContain('Hope is gone');
  await screen.button('Survivors to the roster').press('Enter');
  await expect(app.notices).toContainText('1 hero has joined your roster');
  await screen.button('Another year').press('Enter');
  await expect(screen.button('Begin the year')).toBeFocused();
  await screen.button('From the roster').press('Enter');
  await screen.button(screen.words.start.pick).press('Enter');
  await expect(page.getByRole('list', { name: screen.words.start.leader })).toBeVisible();
  await screen.button('Begin the year').press('Enter');
  await expect(screen.figure('spring')).toHaveText('1');
  await screen.button('Chronicle and records').press('Enter');
  await page.getByRole('radio', { name: 'Best years' }).check();
  await expect(screen.card).toContainText('Lost on day');
});

test('the year fits the smallest window in Russian, and axe finds nothing', async ({ launch }) => {
  const app = await launch({ language: 'ru' });
  for (const [name, play] of Object.entries(yearScenes)) {
    await play(app, TEXTS.ru);
    await expectTidy(app, name);
    if (name === 'showcase') await expectTagsApart(yearScreen(app, TEXTS.ru));
    if (['field', 'tavern', 'spoils', 'hero', 'ending'].includes(name)) await expectAccessible(app);
  }
});

test('the last raid says its rule beforehand, and the chief’s fall wins the year', async ({
  launch,
}) => {
  const app = await launch({ language: 'ru' });
  const screen = yearScreen(app, TEXTS.ru);
  const { raid, year } = TEXTS.ru.outpost;
  await screen.begin('1');
  await screen.playRaids(7);
  await expect(screen.news).toContainText(year.story.warnings.lastChief);
  for (let begun; !begun?.ok; begun = await app.call('outpost.endRound')) {
    const advice = await app.call('outpost.advise');
    for (const { line } of advice.value) await app.call('outpost.move', line);
  }
  await expect(app.page.getByText(raid.log.decisive)).toBeVisible();
  await expectTidy(app, 'the last raid');
  await app.call('outpost.fightForMe', 'raid');
  await expect(app.page.getByRole('heading', { name: raid.log.endings.routed })).toBeVisible();
  const [card, front] = await Promise.all(
    [screen.result, screen.place('a2')].map((one) => one.boundingBox()),
  );
  expect(card.x).toBeGreaterThan(front.x + front.width * 0.75);
  await screen.button(screen.words.raid.home).click();
  await expect(screen.ending).toContainText(year.story.endings.won);
});

test('the day’s cards say what a choice is worth, and stay out of its way', async ({ app }) => {
  const screen = yearScreen(app, t);
  const choice = app.page.locator('.choice');
  const line = () => app.page.locator('.calendar .year').boundingBox();
  await screen.begin('1');
  const lineAtFirst = await line();

  await screen.sight('a2').click();
  await screen.card.getByRole('button', { name: /Clear it/ }).click();
  await expect(screen.card).toContainText('Herbs, to heal wounds');
  await screen.card.getByRole('button', { name: /Wheat/ }).click();
  await expect(screen.card).toBeHidden();
  await screen.sight('bard').click();
  await expect(screen.card).toContainText(/might\. A stronger ability/);
  await app.page.keyboard.press('Escape');

  await screen.playRaids(2);
  await expect(choice).toContainText('Take one relic');
  await expect(screen.sight('lane-0')).not.toHaveAttribute('data-hint');
  await choice.locator('.offer').first().click();
  await expect(choice).toContainText(/reaches level 2\s*Inspire\. Gives/);

  await screen.playRaids(3);
  await expect(app.page.locator('.calendar')).toContainText(/threat \d+ · \+\d+ HP each/);
  expect(await line()).toEqual(lineAtFirst);
  await screen.sight('b1').click();
  await expect(screen.card).toContainText(/Pumpkins\s*Too late to ripen/);
});
