import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TEXTS } from '#shared/texts/index';
import { expect, test } from '../support/test';
import { battleScreen } from './screen';

const t = TEXTS.en;

test('the lab runs, is cancelled, agrees with the terminal and opens an upset', async ({
  app,
  folder,
  triptych,
}) => {
  const screen = battleScreen(app, t);
  const status = app.page.locator('.status');
  const run = async (battles) => {
    await screen.input('Battles').fill(battles);
    await screen.button('Run').click();
  };
  await screen.goTo('lab');
  await screen.input('Seed').fill('lab');
  await run('10000001');
  await expect(app.notices).toContainText('from 1 to 10,000,000');

  await run('10,000,000');
  await expect(app.page.locator('.rates').last()).toContainText(/\d,\d{3} battles/);
  await screen.button('Cancel').click();
  await expect(status).toContainText('Cancelled');

  await run('2000');
  await expect(status).toContainText('Done');
  await app.stubDialogs({ save: join(folder, 'odds.csv') });
  await screen.button('Export to CSV').click();
  await expect(app.notices).toContainText('Saved “odds.csv”');
  expect(readFileSync(join(folder, 'odds.csv'), 'utf8')).toBe(
    triptych(['odds', '--battles', '2000', '--seed', 'lab', '--format', 'csv']).stdout,
  );

  await screen.button('Upset').first().click();
  await screen.button('Skip to the end').click();
  await expect(screen.result).toContainText(/The elves win.*An upset/);
});

test('a sweep names the fair value, and a battle by it carries its rules', async ({
  app,
  folder,
}) => {
  const screen = battleScreen(app, t);
  await screen.goTo('lab');
  await screen.input('Seed').fill('lab');
  await app.page.getByRole('tab', { name: 'Sweep' }).click();
  await screen.select('Figure').selectOption('elves.warrior.hp');
  await screen.input('Battles').fill('1000');
  await screen.button('Run').click();
  await screen.button('Use this value').click();
  const [, fair] = /HP = (\d+)/.exec(await app.page.locator('.verdict').textContent());
  await expect(screen.input('HP').last()).toHaveValue(fair);

  await app.page.getByRole('tab', { name: 'Odds' }).click();
  await screen.button('Export to CSV').and(app.page.locator('[aria-disabled]')).waitFor();
  await screen.input('Battles').fill('1000');
  await screen.button('Run').click();
  await expect(app.page.locator('.status')).toContainText('Done');
  const edited = app.page.locator('.odds-result.edited');
  await expect(edited).toHaveCount(2);
  await expect(edited.first().locator('b').first()).toHaveText(/^(4[5-9]|5[0-4])\./);

  await edited.first().getByRole('button', { name: 'Typical battle' }).click();
  await expect(screen.unit('light-warrior-1')).toHaveAccessibleName(new RegExp(`of ${fair} HP`));
  await app.stubDialogs({ save: join(folder, 'fair.battle') });
  await app.call('shell.save');
  const { rules } = JSON.parse(readFileSync(join(folder, 'fair.battle'), 'utf8'));
  expect(rules).toEqual({ 'elves.warrior.hp': Number(fair) });
});
