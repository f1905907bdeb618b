import { existsSync, readdirSync } from 'node:fs';
import { TEXTS } from '#shared/texts/index';
import { expect, test } from '../support/test';
import { battleScreen } from './screen';

const t = TEXTS.en;

function replaysOf(app) {
  const names = existsSync(app.inHome('logs')) ? readdirSync(app.inHome('logs')) : [];
  return names.filter((name) => name.endsWith('.battle'));
}

test('a commanded battle is played and won by keyboard alone', async ({ app, triptych }) => {
  const screen = battleScreen(app, t);
  const press = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  // Humans, orcs, command the light, a random opponent, seed 2.
  await screen.button('Rules').focus();
  await press('Tab', 'h', 'Tab', 'o', 'Tab', 'ArrowDown', 'Tab', 'Tab', '2', 'Enter');
  await expect(app.page.locator('.orders')).toContainText('Crossbowman 2');

  await press('2', 'ArrowDown');
  await expect(screen.unit('dark-archer-1')).toBeFocused();
  await expect(screen.unit('dark-archer-1')).toHaveAccessibleName(/100 HP, 3 damage$/);
  await press('Enter');
  await expect(screen.lines).toContainText(['Crossbowman 2 strikes orc archer 1']);

  await press('h');
  await expect(app.page.locator('[data-unit]:has(.hinted)')).toBeFocused();
  await press('Enter');
  await screen.expectAt(2);
  await press('ArrowLeft');
  await expect(screen.yourMove).toBeHidden();
  await press('Space');
  await screen.yourMove.waitFor();

  await press('f');
  await screen.lines.nth(2).waitFor();
  await press('Equal');
  await expect(app.page.getByRole('radio', { name: '2×' })).toBeChecked();
  await press('End');
  await expect(screen.result.getByRole('heading')).toHaveText('Victory');
  await press('PageUp');
  await expect(app.page.locator('.caption')).toContainText('killed');
  await press('Home');
  await screen.expectAt(0);

  await expect.poll(() => replaysOf(app)).toHaveLength(1);
  const { stdout } = triptych(['replay', app.inHome('logs', replaysOf(app)[0])]);
  expect(stdout).toMatch('A player commanded the humans against a random opponent.');
});

test('a commanded battle survives a reload, is not dropped unasked, and can be lost', async ({
  app,
}) => {
  const screen = battleScreen(app, t);
  const command = { side: 'light', opponent: 'clever' };
  const edits = { 'orcs.warrior.count': 9 };
  await app.call('battle.start', { light: 'humans', dark: 'orcs', seed: '2', command, edits });
  await screen.yourMove.waitFor();
  await screen.unit('light-mage-1').click();
  await expect(app.notices).toContainText('cannot be used on this unit');
  await screen.unit('dark-warrior-9').click();
  await screen.expectAt(1);
  const before = await screen.picture();

  await app.page.reload();
  await app.stubDialogs();
  await screen.button('New battle').click();
  await expect
    .poll(() => app.shownDialogs())
    .toMatchObject([{ message: t.battle.command.abandon }]);
  expect((await app.call('shell.save')).refusal.code).toBe('battle.unfinished');
  expect(await screen.picture()).toEqual(before);

  await screen.button('Finish for me').click();
  await screen.lines.nth(1).waitFor();
  await screen.button('Skip to the end').click();
  await expect(screen.result.getByRole('heading')).toHaveText('Defeat');
});

test('quitting asks before it drops a commanded battle', async ({ app }) => {
  const screen = battleScreen(app, t);
  const command = { side: 'light', opponent: 'random' };
  await app.call('battle.start', { light: 'humans', dark: 'orcs', seed: '2', command });
  await screen.yourMove.waitFor();
  await screen.unit('dark-warrior-1').click();
  await screen.expectAt(1);
  await app.show('farm');

  await app.stubDialogs();
  await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).close());
  await expect
    .poll(() => app.shownDialogs())
    .toMatchObject([{ message: t.battle.command.abandon }]);
  await app.show('battle');

  await app.stubDialogs({ answers: [t.battle.command.abandonButton] });
  await app.quit();
});

test('a battle fought to its end is kept by a quit before its last move is shown', async ({
  app,
}) => {
  const command = { side: 'light', opponent: 'random' };
  await app.call('battle.start', { light: 'humans', dark: 'orcs', seed: '2', command });
  await battleScreen(app, t).yourMove.waitFor();
  await app.call('battle.finish');
  await app.quit();
  expect(replaysOf(app)).toHaveLength(1);
});

test('the ladder keeps the best score across launches', async ({ launch }) => {
  const app = await launch();
  const screen = battleScreen(app, t);
  await screen.goTo('ladder');
  await screen.button('Fight!').first().click();
  await screen.button('Skip to the end').waitFor();
  await app.page.keyboard.press('End');
  await screen.yourMove.waitFor();
  await app.call('battle.finish');
  await screen.button('Skip to the end').click();
  await expect(screen.result.getByRole('heading')).toHaveText('Victory');
  const [, survivors] = /(\d) survivor/.exec(await screen.result.textContent());
  await screen.button('Next battle').click();
  await expect(screen.unit('dark-warrior-6')).toHaveAccessibleName(/^Zombie 6/);
  await app.quit();
  expect(replaysOf(app)).toHaveLength(1);

  const again = await launch();
  await battleScreen(again, t).goTo('ladder');
  await expect(again.page.locator('.rung .best')).toHaveText([`Best: ${survivors} of 8 survived`]);
});
