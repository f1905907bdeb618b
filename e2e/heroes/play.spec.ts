import { expectAccessible } from '../support/accessibility';
import { expectTidy, SMALLEST_WINDOW } from '../support/layout';
import { expect, test } from '../support/test';
import { TEXTS } from '#shared/texts/index';
import { scenes } from './scenes';
import { button, field, roster, sheetScores, SPECIFICATION_DICE, typeDice, vital } from './support';

test.beforeEach(({ app }) => app.show('heroes'));

const row = (app, ability) => app.page.locator(`.throws [data-ability=${ability}]`);

test('one click tumbles 24 dice with six dropped, and the seed on the sheet repeats them', async ({
  app,
  triptych,
}) => {
  await app.page.evaluate(() => {
    window.tumbled = 0;
    addEventListener('animationstart', ({ target }) => (window.tumbled += target.matches('.cube')));
  });
  await button(app, 'Roll a hero').click();
  await app.page.waitForFunction(() => window.tumbled > 0);
  await expect(app.page.locator('.throws .die')).toHaveCount(24);
  await expect(app.page.locator('.throws .dropped')).toHaveCount(6);
  await expect(app.page.locator('.tumbling')).toHaveCount(0);

  const [, seed] = /seed “(.*)”/.exec(await app.page.locator('.provenance').innerText());
  const [hero] = JSON.parse(triptych(['heroes', '--seed', seed, '--format', 'json']).stdout).heroes;
  const abilities = Object.values(hero.abilities);
  const pips = await app.page
    .locator('.throws .die')
    .evaluateAll((dice) => dice.map((die) => die.querySelectorAll('circle').length));
  expect(pips).toEqual(abilities.flatMap(({ dice }) => dice));
  await expect(vital(app, 'Hit points')).toHaveText(String(hero.hitpoints));

  await field(app, 'Seed').fill(seed);
  await field(app, 'Seed').press('Enter');
  await expect(roster(app)).toHaveCount(2);
  await expect(sheetScores(app)).toHaveText(abilities.map(({ score }) => String(score)));
  await expect(field(app, 'Seed')).toBeEmpty();
});

test('real dice give the specification’s hero, and a dragged score takes the sheet with it', async ({
  app,
}) => {
  await typeDice(app, SPECIFICATION_DICE.replace('5', '7'));
  await expect(app.notices).toContainText('Die 1 is “7”');
  await expect(roster(app)).toHaveCount(0);

  await typeDice(app, SPECIFICATION_DICE);
  await expect(sheetScores(app)).toHaveText(['14', '11', '3', '14', '12', '18']);
  await expect(app.page.locator('.sheet .modifier')).toHaveText([
    '+2',
    '+0',
    '−4',
    '+2',
    '+1',
    '+4',
  ]);
  await expect(vital(app, 'Hit points')).toHaveText('6');
  await expect(row(app, 'charisma')).toContainText('18+: 1.6%');
  await expect(app.page.locator('.standing')).toContainText('Better than 38% of rolls');

  await row(app, 'charisma').locator('.score').dragTo(row(app, 'constitution'));
  await expect(vital(app, 'Hit points')).toHaveText('14');
  await button(app, 'Strength 14').click();
  await button(app, 'Charisma 3').click();
  await expect(sheetScores(app)).toHaveText(['3', '11', '18', '14', '12', '14']);
});

test('a bought hero becomes a level-1 character', async ({ app }) => {
  await field(app, 'Method').selectOption('Point buy');
  await button(app, 'Create a hero').click();
  for (let step = 0; step < 6; step++) {
    await button(app, 'Raise: Constitution').click();
    await expect(sheetScores(app).nth(2)).toHaveText(String(9 + step));
  }
  await app.call('heroes.buy', { ability: 'wisdom', score: 15 });
  await app.call('heroes.buy', { ability: 'dexterity', score: 15 });
  await app.call('heroes.buy', { ability: 'strength', score: 10 });
  await expect(app.page.getByText('0 points left')).toBeVisible();
  await expect(button(app, 'Raise: Charisma')).toHaveAccessibleDescription(/would cost 28 points/);

  await field(app, 'Race').selectOption('Hill Dwarf');
  await button(app, 'Druid').click();
  await expect(vital(app, 'Hit points')).toHaveText('12');

  await app.page.getByRole('tab', { name: 'Character' }).click();
  await field(app, 'Background').selectOption('Custom');
  await field(app, 'Its name').fill('Hermit');
  await field(app, 'Name').fill('<b>x</b> | y');
  await field(app, 'Name').press('Enter');
  await field(app, 'Background skills, 1').selectOption('Stealth');
  await expect(app.page.locator('.sheet h2')).toHaveText('<b>x</b> | y');
  await expect(app.page.locator('.sheet')).toContainText('Hermit');
  await expect(app.page.locator('.sheet .proficient', { hasText: 'Stealth' })).toContainText('+4');
});

test('house rules show their chance first, and hopeless ones are refused', async ({ app }) => {
  await expect(button(app, 'House rules')).toHaveText('House rules');
  await button(app, 'House rules').click();
  const verdict = app.page.getByRole('dialog').getByRole('status');
  await field(app, 'At least this many scores…').selectOption('1');
  await field(app, '…of this or more').selectOption('18');
  await expect(verdict).toContainText('9.3%');
  await field(app, 'Highest total').selectOption('30');
  await expect(verdict).toContainText('No roll can meet');
  await expect(button(app, 'Apply')).toBeDisabled();

  await field(app, 'Highest total').selectOption('any');
  await button(app, 'Apply').click();
  await button(app, 'Roll a hero').click();
  await expect(sheetScores(app).filter({ hasText: '18' }).first()).toBeVisible();
});

test('a party is re-rolled around its locked members', async ({ app }) => {
  await app.page.getByRole('radio', { name: 'Party' }).check();
  await field(app, 'Seed').fill('one');
  await field(app, 'Spread').selectOption('0');
  await button(app, 'Roll a party').click();
  await expect(app.page.locator('.role')).toHaveText(['Defender', 'Healer', 'Scout', 'Caster']);
  const names = app.page.locator('.member h2');
  const before = await names.allInnerTexts();

  await button(app, `Lock: ${before[1]}`).click();
  await field(app, 'Seed').fill('two');
  await button(app, 'Roll a party').click();
  await expect(names.first()).not.toHaveText(before[0]);
  expect((await names.allInnerTexts()).filter((name) => before.includes(name))).toEqual([
    before[1],
  ]);
  expect(new Set(await app.page.locator('.member .rank').allInnerTexts()).size).toBe(1);
});

test('the keyboard alone rolls, swaps, chooses, deletes and undoes', async ({ app }) => {
  const { keyboard } = app.page;
  async function tabTo(control) {
    for (let presses = 0; presses < 40; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    throw new Error('Tab does not reach the control');
  }

  await tabTo(field(app, 'Seed'));
  await keyboard.type('42\n');
  await expect(sheetScores(app)).toHaveText(['10', '15', '14', '9', '14', '13']);
  await tabTo(button(app, 'Strength 10'));
  await keyboard.press('ArrowDown');
  await keyboard.press('ArrowDown');
  await expect(sheetScores(app)).toHaveText(['15', '14', '10', '9', '14', '13']);
  await expect(button(app, 'Constitution 10')).toBeFocused();

  await tabTo(field(app, 'Class'));
  await keyboard.press('End');
  await keyboard.press('Tab');
  await keyboard.press('KeyA');
  await expect(sheetScores(app)).toHaveText(['9', '14', '14', '15', '13', '10']);

  await tabTo(app.page.getByRole('listbox'));
  await keyboard.press('Space');
  await expect(roster(app)).toHaveCount(2);
  await keyboard.press('ArrowUp');
  await keyboard.press('Delete');
  await expect(roster(app)).toHaveText([/No race or class/]);
  await keyboard.press('Control+KeyZ');
  await expect(roster(app)).toHaveText([/Wizard/, /No race or class/]);

  await keyboard.press('KeyP');
  await keyboard.press('Space');
  await expect(app.page.locator('.member')).toHaveCount(4);
});

test('every screen passes axe, and fits the smallest window', async ({ app }) => {
  test.slow();
  await app.resize(...SMALLEST_WINDOW);
  for (const [name, play] of Object.entries(scenes)) {
    await play(app, TEXTS.en);
    await test.step(name, () => expectAccessible(app));
    await expectTidy(app, name);
  }
});
