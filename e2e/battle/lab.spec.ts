import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TEXTS } from '#shared/texts/index';
import { doubleClick } from '../support/screen';
import { expect, test } from '../support/test';
import { battleScreen } from './screen';

const t = TEXTS.en;

test('the lab runs, is cancelled, agrees with the terminal and opens an upset', async ({
  app,
  folder,
  triptych,
}) => {
  const screen = battleScreen(app, t);
  const run = async (battles) => {
    await screen.input('Battles').fill(battles);
    await screen.button('Run').click();
  };
  await screen.goTo('lab');
  await screen.input('Seed').fill('lab');
  await run('10000001');
  await expect(app.notices).toContainText('from 1 to 10,000,000');

  await run('10,000,000');
  await expect(app.page.getByText(/\d,\d{3} battles/)).toHaveCount(4);
  await screen.button('Cancel').click();
  await screen.status('cancelled').waitFor();

  await run('2000');
  await screen.status('done').waitFor();

  // Neither a refused run nor a cancelled one costs the results.
  await run('many');
  await screen.status('stale').waitFor();
  await run('10,000,000');
  await screen.button('Cancel').click();
  await screen.button('Run').waitFor();
  await screen.input('Battles').fill('2,000');
  await screen.status('restored').waitFor();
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
  await screen.tab('Sweep').click();
  await screen.select('Figure').selectOption('elves.warrior.hp');
  await screen.input('Battles').fill('1000');
  await screen.button('Run').click();
  await screen.button('Use this value').click();
  const [, fair] = /HP = (\d+)/.exec(await app.page.getByText('Fairest:').textContent());
  await expect(screen.input('HP').last()).toHaveValue(fair);
  await expect(screen.status('done')).toBeVisible();

  await screen.tab('Odds').click();
  await screen.button('Export to CSV').and(app.page.locator('[aria-disabled]')).waitFor();
  await screen.input('Battles').fill('1000');
  await screen.button('Run').click();
  await screen.status('done').waitFor();
  const edited = app.page.locator('.odds-result.edited');
  await expect(edited).toHaveCount(2);
  await expect(edited.first().locator('b').first()).toHaveText(/^(4[5-9]|5[0-4])\./);

  await edited.first().getByRole('button', { name: 'Typical battle' }).click();
  await expect(screen.unit('Elf warrior 1')).toHaveAccessibleName(new RegExp(`of ${fair} HP`));
  await app.stubDialogs({ save: join(folder, 'fair.battle') });
  await app.call('shell.save');
  const { rules } = JSON.parse(readFileSync(join(folder, 'fair.battle'), 'utf8'));
  expect(rules).toEqual({ 'elves.warrior.hp': Number(fair) });
});

test(
  'the Russian lab takes a double click and Russian numbers, and is remembered',
  { tag: '@linux' },
  async ({ launch, folder }) => {
    const { battle, common } = TEXTS.ru;
    const app = await launch({ language: 'ru' });
    const screen = battleScreen(app, TEXTS.ru);
    await screen.goTo('lab');
    await screen.input(battle.lab.battles).fill('10 000 000');
    await doubleClick(app, screen.button(battle.lab.run));
    await expect(app.page.getByText(/\d\s\d{3} битв/)).toHaveCount(4);
    await screen.button(common.actions.cancel).click();

    await screen.input(battle.lab.battles).fill('1 000');
    await screen.input(battle.stats.sword).fill('17,5');
    await screen.input(common.seed.label).fill('7/2');
    await screen.button(battle.lab.run).click();
    await screen.status('done').waitFor();
    const exported = () => readFileSync(join(folder, 'a.csv'), 'utf8');
    await app.stubDialogs({ save: join(folder, 'a.csv') });
    await app.call('battle.exportLab', 'odds');
    expect(exported()).toMatch(/\nelves;orcs;1000;.*;0,\d+;.*"=""7\/2"""\r/);
    await app.call('battle.start', { seed: '42' });
    await app.call('battle.saveLog', 'csv');
    expect(exported()).toMatch(/^\ufeffmove;round;/);
    await app.quit();

    const again = battleScreen(await launch(), t);
    await again.goTo('lab');
    await expect(again.input('Sword')).toHaveValue('17,5');
    await expect(again.input('Seed')).toHaveValue('');
  },
);
