import { loadCharacterTexts } from '#shared/heroes/texts/character/index';
import { expectAccessible } from '../support/accessibility';
import { expectTidy } from '../support/layout';
import { expect, test } from '../support/test';
import { button, dialog, showMode, showTab } from './support';
import { choose, exactly, hurt, members, row, scenes, seat, tray } from './tableScenes';

const MAIN_SCREENS = ['healing', 'conditions', 'dying', 'table'];

const hitPoints = (within) => within.getByRole('meter');
const fullPips = (app, name) =>
  app.page.getByRole('group', { name }).getByRole('checkbox', { checked: true });

test('a fight goes on after a restart, and ends in a rest and a new level', async ({ launch }) => {
  const t = await loadCharacterTexts('en');
  let app = await launch();
  await seat(app, t, 'cleric', 3, 'human');
  const most = Number(await hitPoints(app.page).getAttribute('aria-valuemax'));
  const expectPoints = (left) =>
    expect(hitPoints(app.page)).toHaveAttribute('aria-valuenow', String(left));

  await test.step('Shift gives advantage, and a double click or a held Enter casts once', async () => {
    await button(app, /^Medicine/).click({ modifiers: ['Shift'] });
    await expect(tray(app, t).locator('.dropped')).toHaveCount(1);
    await showTab(app, 'Spells');
    await exactly(row(app, 'Cure Wounds'), 'Cast').dblclick();
    await exactly(row(app, 'Bless'), 'Cast').focus();
    for (let repeat = 0; repeat < 3; repeat++) await app.page.keyboard.down('Enter');
    await app.page.keyboard.up('Enter');
    await exactly(app.page, 'To myself').click();
    await expect(button(app, 'End: Bless')).toBeVisible();
    await expect(fullPips(app, t.character.spell.slots(1))).toHaveCount(2);
  });

  await test.step('a slip is refused and stays in the field, and a blow can be undone', async () => {
    await hurt(app.page, t, '1e3');
    await expect(app.notices).toContainText('“1e3” is not a whole number');
    await expect(app.page.getByLabel('Amount')).toHaveValue('1e3');
    await hurt(app.page, t, 999);
    await expect(button(app, 'Bring back to life')).toBeVisible();
    await button(app, 'Undo').click();
    await hurt(app.page, t, 9);
    await expectPoints(most - 9);
  });

  await test.step('the wound, the slots, the save that is due and the log come back', async () => {
    await app.quit();
    app = await launch();
    await expectPoints(most - 9);
    await expect(fullPips(app, t.character.spell.slots(1))).toHaveCount(2);
    await expect(app.page.getByRole('region', { name: 'Log' })).toContainText('Medicine');
    await exactly(app.page.getByRole('group', { name: 'Concentration, DC 10' }), 'Lost').click();
    await expect(button(app, 'End: Bless')).toBeHidden();
  });

  await test.step('a long rest says what came back, and the next level is one step away', async () => {
    await choose(app, exactly(app.page, 'Rest'), 'Long rest');
    await expect(dialog(app)).toContainText('9 hit points regained');
    await expect(dialog(app)).toContainText('Level 1 slots: 2 back');
    await button(app, 'Onward').click();
    await button(app, t.editor.levelUp.action).click();
    await dialog(app).getByRole('button').last().click();
    await expect(button(app, t.character.level(4))).toBeVisible();
  });
});

test('the game master orders the party, wounds it and rests it', async ({ app }) => {
  const t = await loadCharacterTexts('en');
  await app.call('heroes.rollParty', { method: '4d6', seed: 'tavern', size: 4, level: 3 });
  await showMode(app, 'Table');
  await button(app, 'Roll initiative').click();
  await expect(button(app, 'End the fight')).toBeEnabled();
  const order = await app.page
    .getByLabel(/^Initiative:/)
    .evaluateAll((all) => all.map(({ value }) => Number(value.replace('−', '-'))));
  expect(order).toEqual(order.toSorted((one, other) => other - one));

  const name = await members(app, t).last().getAttribute('aria-label');
  await app.page.getByLabel(`Initiative: ${name}`).fill('40');
  await app.page.keyboard.press('Enter');
  await expect(members(app, t).first()).toHaveAccessibleName(name);

  await hurt(row(app, name), t, 7);
  await choose(app, exactly(app.page, 'Rest'), 'Short rest');
  await dialog(app)
    .getByRole('listitem', { name })
    .getByRole('button', { name: /^Spend a hit die/ })
    .dblclick();
  await expect(dialog(app).getByRole('listitem', { name })).toContainText('2 of 3 left');
  await button(app, 'Finish the rest').click();
  await button(app, 'Onward').click();
  await expect(button(app, 'End the fight')).toBeDisabled();
});

test('play fits the smallest window in Russian, and its main screens pass axe', async ({
  launch,
}) => {
  test.slow();
  const t = await loadCharacterTexts('ru');
  const app = await launch({ language: 'ru' });
  for (const [name, play] of Object.entries(scenes)) {
    await play(app, t);
    if (MAIN_SCREENS.includes(name)) await test.step(name, () => expectAccessible(app));
    await expectTidy(app, name);
    if (name !== 'rage') continue;
    const inEveryTurn = [
      hitPoints(app.page),
      row(app, t.srd.features.frenzy.name),
      button(app, t.heroes.skills['animal-handling']),
    ];
    for (const control of inEveryTurn) await expect(control).toBeInViewport({ ratio: 1 });
  }
});
