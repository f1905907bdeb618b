import { TEXTS } from '#shared/texts/index';
import { expectAccessible } from '../support/accessibility';
import { expectTidy } from '../support/layout';
import { expect, test } from '../support/test';
import { plainScenes } from './scenes';
import {
  button,
  field,
  memberNames,
  roster,
  sheet,
  sheetScores,
  showTab,
  SPECIFICATION_DICE,
  throws,
  typeDice,
  vital,
} from './support';

const MAIN_SCREENS = ['first-roll', 'party', 'character', 'house-rules'];

test('a hero is made by mouse', { tag: '@motion' }, async ({ app, triptych }) => {
  await test.step('one click tumbles 24 dice, and the seed on the sheet repeats them', async () => {
    await app.page.evaluate(() => {
      window.tumbled = 0;
      addEventListener(
        'animationstart',
        ({ target }) => (window.tumbled += target.matches('.cube')),
      );
    });
    await button(app, 'Roll a hero').click();
    await app.page.waitForFunction(() => window.tumbled > 0);
    await expect(app.page.getByRole('img', { name: /is dropped$/ })).toHaveCount(6);
    await expect(throws(app).locator('.dropped')).toHaveCount(6);

    const [, seed] = /seed “(.*)”/.exec(await sheet(app).textContent());
    const [hero] = JSON.parse(
      triptych(['heroes', '--seed', seed, '--format', 'json']).stdout,
    ).heroes;
    const abilities = Object.values(hero.abilities);
    const pips = () =>
      throws(app).evaluateAll((rows) =>
        rows.map((row) => [...row.children].map((die) => die.querySelectorAll('circle').length)),
      );
    await expect.poll(pips).toEqual(abilities.map(({ dice }) => dice));
    await expect(vital(app, 'Hit points')).toHaveText(String(hero.hitpoints));

    await field(app, 'Seed').fill(seed);
    await field(app, 'Seed').press('Enter');
    await expect(roster(app)).toHaveCount(2);
    await expect(sheetScores(app)).toHaveText(abilities.map(({ score }) => String(score)));
    await expect(field(app, 'Seed')).toBeEmpty();
  });

  await test.step('house rules show their chance first, and hopeless ones are refused', async () => {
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
    await button(app, 'Roll a hero').dblclick();
    await expect(roster(app)).toHaveCount(4);
    await expect(sheetScores(app).filter({ hasText: '18' }).first()).toBeVisible();
  });

  await test.step('real dice give the specification’s hero, whose scores can be swapped', async () => {
    await typeDice(app, SPECIFICATION_DICE.replace('1,6 3', '1 6,3'));
    await expect(app.notices).toContainText('group 1 has 3 dice');
    await expect(roster(app)).toHaveCount(4);

    await typeDice(app, SPECIFICATION_DICE);
    await expect(sheetScores(app)).toHaveText(['14', '11', '3', '14', '12', '18']);
    await expect(
      sheet(app)
        .getByRole('listitem')
        .filter({ has: app.page.getByRole('strong') }),
    ).toHaveText([/\+2$/, /\+0$/, /−4$/, /\+2$/, /\+1$/, /\+4$/]);
    await expect(vital(app, 'Hit points')).toHaveText('6');
    await expect(app.page.getByRole('tabpanel')).toContainText(
      /18\+: 1\.6%\s*Better than 38% of rolls/,
    );

    await button(app, 'Charisma 18').dragTo(button(app, 'Constitution 3'));
    await expect(vital(app, 'Hit points')).toHaveText('14');
    await button(app, 'Strength 14').click();
    await button(app, 'Charisma 3').click();
    await expect(sheetScores(app)).toHaveText(['3', '11', '18', '14', '12', '14']);
  });

  await test.step('a bought hero becomes a level-1 character', async () => {
    await field(app, 'Method').selectOption('Point buy');
    await button(app, 'Create a hero').click();
    const steps = { Constitution: 6, Wisdom: 7, Dexterity: 7, Strength: 2 };
    for (const [ability, clickCount] of Object.entries(steps)) {
      await button(app, `Raise: ${ability}`).click({ clickCount });
    }
    await expect(sheetScores(app)).toHaveText(['10', '15', '14', '8', '15', '8']);
    await expect(app.page.getByText('0 points left')).toBeVisible();
    await expect(button(app, 'Raise: Charisma')).toHaveAccessibleDescription(
      /would cost 28 points/,
    );

    await field(app, 'Race').selectOption('Hill Dwarf');
    await button(app, 'Druid').click();
    await expect(vital(app, 'Hit points')).toHaveText('12');

    await showTab(app, 'Character');
    await field(app, 'Name').fill('<b>x</b> | y');
    await field(app, 'Background').selectOption('Custom');
    await field(app, 'Its name').fill('Hermit');
    await field(app, 'Background').selectOption('Acolyte');
    await field(app, 'Class skills, 1').selectOption('Stealth');
    await expect(sheet(app).getByRole('heading', { level: 2 })).toHaveText('<b>x</b> | y');
    await expect(sheet(app).getByRole('listitem').filter({ hasText: 'Stealth' })).toContainText(
      '+4',
    );
    await field(app, 'Background').selectOption('Custom');
    await expect(sheet(app)).toContainText('Hermit');
  });

  await test.step('a double click deletes one hero, whom Edit → Undo brings back', async () => {
    await button(app, 'Delete the hero').dblclick();
    await expect(roster(app)).toHaveCount(5);
    await field(app, 'Method').focus();
    await app.menu('Edit', 'Undo');
    await expect(roster(app)).toHaveCount(6);
    await expect(sheet(app)).toContainText('Hermit');
  });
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
  await keyboard.press('ControlOrMeta+KeyZ');
  await expect(roster(app)).toHaveText([/Wizard/, /No race or class/]);

  await keyboard.press('KeyP');
  await keyboard.press('Space');
  await expect(memberNames(app)).toHaveCount(4);

  await test.step('after a click on a lock, Space rolls the party around it', async () => {
    const before = await memberNames(app).allInnerTexts();
    await button(app, `Lock: ${before[1]}`).click();
    await keyboard.press('Space');
    await expect(memberNames(app).first()).not.toHaveText(before[0]);
    await expect(memberNames(app).nth(1)).toHaveText(before[1]);
    await expect(button(app, `Lock: ${before[1]}`)).toHaveAttribute('aria-pressed', 'true');
  });
});

test('every screen fits the smallest window, and the main ones pass axe', async ({ app }) => {
  test.slow();
  for (const [name, play] of Object.entries(plainScenes)) {
    await play(app, TEXTS.en);
    if (MAIN_SCREENS.includes(name)) await test.step(name, () => expectAccessible(app));
    await expectTidy(app, name);
  }
});
