import { TEXTS } from '#shared/texts/index';
import { expectAccessible } from '../support/accessibility';
import { expectTidy } from '../support/layout';
import { expect, test } from '../support/test';
import { raidScenes } from './scenes';
import { raidScreen } from './screen';

const t = TEXTS.en;
const END = t.outpost.raid.log.steps.end;
const WHOLE_GOBLIN = /Goblin, (\d) of \1 HP/;
const HURT_GOBLIN = /Goblin, (\d) of (?!\1)/;

test('the first lesson is won by mouse, through an undo and a restart', async ({ launch }) => {
  let app = await launch();
  let screen = raidScreen(app, t);
  await screen.showCamp();
  await screen.button('Lesson 1 of 3').click();
  await expect(screen.forecast).toContainText('A field burns');

  // The second click would be the next defender's attack, and fell the goblin.
  await screen.place('a3').dblclick();
  await expect(screen.place('a3')).toHaveAccessibleName(HURT_GOBLIN);
  await screen.button('Take the order back').click();
  await expect(screen.place('a3')).toHaveAccessibleName(WHOLE_GOBLIN);
  await screen.place('a3').click();
  await expect(screen.place('a3')).toHaveAccessibleName(HURT_GOBLIN);
  await app.quit();

  app = await launch();
  screen = raidScreen(app, t);
  await screen.place('a3').hover();
  await expect(screen.forecast).toHaveText(/Selwen: attack → Goblin\s*Goblin falls\s*No harm/);
  await screen.place('a3').click();
  await screen.button(END).click();
  await screen.inRound(2);
  await screen.place('a3').click();
  await screen.place('a3').click();
  await expect(screen.result).toContainText('A perfect defence');

  await screen.button('To camp').click();
  await expect(app.page.getByRole('button', { name: /First blood.*3 of 3/ })).toBeVisible();
  await screen.button('Past raids').click();
  await app.page.getByRole('button', { name: /Orcs: won/ }).click();
  await screen.button('A step back').click();
  await expect(screen.place('a3')).toHaveAccessibleName(HURT_GOBLIN);
});

test('a hero from the roster is placed and fights by keyboard alone', async ({ app }) => {
  const { page } = app;
  const screen = raidScreen(app, t);
  await app.show('heroes');
  await page.locator('main .primary').first().click();
  await screen.showCamp();
  await screen.button('From the roster').press('Enter');
  await screen.button('Enlist').press('Enter');
  await expect(screen.button('In the squad')).toBeFocused();
  await page.keyboard.press('Escape');
  await screen.button('Defend the fields').press('Enter');

  await screen.place('a1').waitFor();
  await page.keyboard.press('4');
  const from = await page.locator('[data-place]:focus').getAttribute('data-place');
  const [, name] = /: ([^,]+),/.exec(await screen.place(from).getAttribute('aria-label'));
  await page.keyboard.press(from.endsWith('1') ? 'ArrowRight' : 'ArrowLeft');
  await page.keyboard.press('Enter');
  await expect(screen.place(from[0] + (3 - from[1]))).toHaveAccessibleName(new RegExp(name));
  await page.keyboard.press('e');
  await screen.inRound(1);

  await page.keyboard.press('h');
  await expect(page.locator('[data-place]:focus')).toHaveAttribute('aria-description');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /has had its order/ })).toHaveCount(1);
  await page.keyboard.press('r');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(screen.result).toContainText('the squad has retreated');
});

test('after a last blow by keyboard, the result has the focus', async ({ app }) => {
  const screen = raidScreen(app, t);
  await app.show('outpost');
  await screen.start('outpost.startSetRaid', 'firstBlood');
  for (const round of [1, 2]) {
    await screen.inRound(round);
    await screen.place('a3').press('Enter');
    await expect(screen.place('a3')).toHaveAccessibleName(HURT_GOBLIN);
    await screen.place('a3').press('Enter');
    if (round === 1) await app.page.keyboard.press('e');
  }
  await expect(screen.result.getByRole('button').first()).toBeFocused();
});

test('a blow at one who falls first is not called a plain miss', async ({ app }) => {
  const screen = raidScreen(app, t);
  await app.show('outpost');
  await screen.start('outpost.startSetRaid', 'horde');
  await expect(app.page.locator('.meter')).toContainText(/\d+ more raiders later/);
  await app.call('outpost.endRound');
  await screen.inRound(2);
  await screen.place('a4').hover();
  await expect(app.page.locator('.caption')).toContainText(/only because \w+ falls first/);
});

test('only the year offers Save and Backups', async ({ app }) => {
  const screen = raidScreen(app, t);
  const buttons = [t.common.actions.save, t.common.panels.backups].map(screen.button);
  const isInMenu = () =>
    app.inMain(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('backups').visible);
  await app.show('outpost');
  for (const button of buttons) await expect(button).toBeVisible();
  expect(await isInMenu()).toBe(true);
  await screen.showCamp();
  for (const button of buttons) await expect(button).toBeHidden();
  expect(await isInMenu()).toBe(false);
});

test('a lost raid is warned of, acted out, and explained', { tag: '@motion' }, async ({ app }) => {
  const screen = raidScreen(app, t);
  await app.show('outpost');
  await screen.start('outpost.startSetRaid', 'openLane');
  await screen.place('a1').click();
  await expect(app.page.locator('.prompt')).toContainText('No raider is in this lane or the next');
  await screen.button(END).click();
  await expect(app.page.getByText('The raiders act…')).toBeVisible();
  await expect(screen.forecast).toBeHidden();
  await screen.inRound(2);
  await screen.button(END).click();
  await app.page.getByRole('dialog', { name: 'End the round, and lose?' }).waitFor();
  await screen.button(END).click();
  await expect(screen.result).toContainText(/two fields have burnt.*Round 1: Zombie.* burnt the/);
  await screen.atRest();

  await screen.button('Try again').click();
  await screen.button('Fight it for me').click();
  await screen
    .button('Take the order back')
    .and(app.page.locator(':not([aria-disabled])'))
    .waitFor();
  await screen.button('To the end').click();
  await expect(screen.result).toContainText(/Won.*its stars are not kept/);
});

test('a result leaves the fields and the standing raiders in sight', async ({ launch }) => {
  const app = await launch({ language: 'ru' });
  await app.show('outpost');
  await raidScenes.lost(app, TEXTS.ru);
  const screen = raidScreen(app, TEXTS.ru);
  const [card, ours, theirs] = await Promise.all(
    [screen.result, screen.place('a1'), screen.place('a3')].map((one) => one.boundingBox()),
  );
  expect(card.x).toBeGreaterThan(ours.x - ours.width / 4);
  expect(card.x + card.width).toBeLessThan(theirs.x);
});

test('every scene fits the smallest window in Russian, and axe finds nothing', async ({
  launch,
}) => {
  const app = await launch({ language: 'ru' });
  for (const [name, play] of Object.entries(raidScenes)) {
    await play(app, TEXTS.ru);
    await expectTidy(app, name);
    if (['skirmish', 'setRaids', 'fight', 'lost'].includes(name)) await expectAccessible(app);
  }
});
