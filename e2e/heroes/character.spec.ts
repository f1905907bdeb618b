import { TEXTS } from '#shared/texts/index';
import { expectAccessible } from '../support/accessibility';
import { expectTidy } from '../support/layout';
import { expect, test } from '../support/test';
import { characterScenes } from './characterScenes';
import {
  button,
  dialog,
  field,
  makeCharacter,
  memberNames,
  roster,
  sheet,
  showMode,
  showTab,
  SPECIFICATION_DICE,
  typeDice,
} from './support';

const MAIN_SCREENS = ['cleric-5', 'gear', 'catalogue', 'person', 'lowered', 'spells'];

const figure = (app, name) => button(app, new RegExp(`^${name} [+−]?\\d`));
const option = (app, name) => dialog(app).getByRole('listbox').getByRole('option', { name });
const done = (app) => button(app, 'Done').click();

test('the sheet is the editor, and what it shows is there after a restart', async ({ launch }) => {
  const app = await launch();

  await test.step('the specification’s hero is completed, and keeps the scores', async () => {
    await typeDice(app, SPECIFICATION_DICE);
    await field(app, 'Race').selectOption('Human');
    await field(app, 'Class').selectOption('Fighter');
    await button(app, 'Complete this hero').dblclick();
    await expect(figure(app, 'Strength')).toHaveText('15');
    await expect(figure(app, 'Charisma')).toHaveText('19');
  });

  await test.step('armour from the catalogue is put on, and explains itself', async () => {
    await showTab(app, 'Equipment');
    await button(app, 'Add equipment').click();
    await field(app, 'Search').fill('латы');
    await option(app, /^Plate armour/).dblclick();
    await done(app);
    await expect(button(app, /^Remove: Plate/)).toBeVisible();
    await button(app, /^Put on: Plate/).click();
    await expect(figure(app, 'Armour class')).toHaveAccessibleDescription(/= plate[a-z ]* 18/);
  });

  await test.step('a figure is set by hand, listed, and given back to the rules', async () => {
    const byRules = await figure(app, 'Armour class').getAttribute('aria-label');
    await figure(app, 'Armour class').click();
    await app.page.keyboard.type('25\n');
    await expect(button(app, 'Armour class 25')).toHaveAccessibleDescription(/set by hand/);
    await showTab(app, 'Choices');
    await expect(sheet(app)).toContainText('Armour class: set by hand.');
    await button(app, 'Back to the rules').click();
    await showTab(app, 'Equipment');
    await expect(button(app, byRules)).toBeVisible();
  });

  await test.step('the player’s own weapon gives an attack, and its name stays text', async () => {
    await button(app, 'Your own').click();
    await app.page.getByRole('menuitem', { name: 'Own weapon' }).click();
    await expect(field(app, 'Name')).toBeFocused();
    await app.page.keyboard.type('<b>Sting</b>');
    await field(app, 'Magic bonus').fill('+2');
    await field(app, 'Damage').selectOption('2d4');
    await done(app);
    await field(app, 'Gold pieces').fill('-5');
    await expect(field(app, 'Gold pieces')).toHaveAccessibleDescription(/“-5” is not/);
    await field(app, 'Gold pieces').fill('1,250');
    await showTab(app, 'Overview');
    await expect(app.page.getByRole('row', { name: '<b>Sting</b>' })).toContainText(/\+6\s*2d4\+4/);
  });

  await showTab(app, 'Person');
  await field(app, 'Notes').fill('Owes the ferryman.');
  await app.quit();
  const again = await launch();
  await expect(field(again, 'Notes')).toHaveValue('Owes the ferryman.');
  await showTab(again, 'Equipment');
  await expect(field(again, 'Gold pieces')).toHaveValue('1,250');
});

test('levels come and go, spells are chosen, and a party is made', async ({ app }) => {
  const { keyboard } = app.page;
  await makeCharacter(app, TEXTS.en, { level: 4, race: 'human', class: 'wizard' });
  await expect(button(app, 'Level 4')).toBeVisible();

  await test.step('a new level asks only its own question, by keyboard too', async () => {
    await keyboard.press('KeyL');
    await expect(dialog(app)).toContainText(/Proficiency bonus\s*\+2 →\s*\+3/);
    await expect(button(app, /^Cantrips|^Scores/)).toHaveCount(0);
    await button(app, /^Spellbook/).click();
    await keyboard.type('дыхание под');
    await keyboard.press('Enter');
    await expect(button(app, 'Take away: Water Breathing')).toBeVisible();
    await keyboard.press('Escape');
    await button(app, 'Take level 5').dblclick();
    await expect(button(app, 'Level 5')).toBeVisible();
  });

  await test.step('an open choice is listed, and filled in', async () => {
    await showTab(app, 'Spells');
    await button(app, 'Water Breathing').first().click();
    await button(app, 'Choose another').click();
    await button(app, /^Take away/)
      .first()
      .click();
    await expect(dialog(app)).toContainText('Chosen: 1 of 2');
    await done(app);
    await showTab(app, 'Choices');
    await expect(sheet(app)).toContainText('Spellbook, level 5: 1 still to choose.');
    await button(app, 'Choose for me').click();
    await expect(sheet(app)).not.toContainText('still to choose');
  });

  await test.step('a lower level says what went, and Undo brings it back', async () => {
    await button(app, 'Level 5').click();
    await button(app, /^Level 1$/).click();
    await expect(sheet(app).getByRole('status')).toContainText(/Gone: .*Water Breathing/);
    await keyboard.press('ControlOrMeta+KeyZ');
    await expect(button(app, 'Level 5')).toBeVisible();
    await expect(button(app, /^Spellbook.*Water Breathing/)).toBeVisible();
  });

  await test.step('one click makes a party by the standard array', async () => {
    await showMode(app, 'Party');
    await field(app, 'Method').selectOption('Standard array');
    await button(app, 'Make a whole party').click();
    await expect(memberNames(app)).toHaveCount(4);
    await expect(roster(app).getByRole('img', { name: 'Level 4' })).toHaveCount(4);
  });
});

test('the basic sheet has the same Russian for hit points and dice as the rest', async ({
  launch,
}) => {
  const app = await launch({ language: 'ru' });
  await app.call('heroes.rollParty', { method: '4d6', seed: 'tavern', size: 4 });
  const main = app.page.getByRole('main');
  await expect(main.getByRole('article').first()).toContainText(/к\d+.*Хиты.*4к6 без меньшего/s);
  await expect(main).not.toContainText(/хитпоинт|d\d/i);
});

test('every page of the sheet fits the smallest window in Russian, and passes axe', async ({
  launch,
}) => {
  test.slow();
  const app = await launch({ language: 'ru' });
  for (const [name, play] of Object.entries(characterScenes)) {
    await play(app, TEXTS.ru);
    if (MAIN_SCREENS.includes(name)) await test.step(name, () => expectAccessible(app));
    await expectTidy(app, name);
  }
});
