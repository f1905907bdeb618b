// The sheet of a complete character: its pages and its dialogs.
import { expect } from '@playwright/test';
import { loadCharacterTexts } from '#shared/heroes/texts/character/index';
import { button, dialog, field, makeCharacter, memberNames, showMode, showTab } from './support';

async function leave(app) {
  await app.page.keyboard.press('Escape');
  await expect(dialog(app)).toBeHidden();
}

async function openBy(app, name) {
  await button(app, name).first().click();
  await expect(dialog(app)).toBeVisible();
}

async function make(app, t, order) {
  await makeCharacter(app, t, order);
  await expect(button(app, t.character.level(order.level))).toBeVisible();
}

const turnTo = (page) => (app, t) => showTab(app, t.editor.pages[page]);

export const characterScenes = {
  'cleric-5': async (app, { language }) => {
    const t = await loadCharacterTexts(language);
    await app.show('heroes');
    await make(app, t, { level: 5, race: 'hill-dwarf', class: 'cleric' });
  },
  figure: async (app, t) => {
    await openBy(app, t.character.figures.armorClass);
    await field(app, t.editor.figure.override).fill('21');
    await expect(button(app, t.editor.figure.restore)).toBeVisible();
  },
  gear: async (app, t) => {
    await leave(app);
    await showTab(app, t.editor.pages.gear);
  },
  catalogue: async (app, t) => {
    await openBy(app, t.editor.gear.add);
    await field(app, t.editor.browser.search).fill('sword');
    await dialog(app).getByRole('listbox').getByRole('option').first().click();
    await expect(dialog(app).getByText(t.editor.gear.held)).toBeVisible();
  },
  'own-weapon': async (app, t) => {
    await leave(app);
    await button(app, t.editor.gear.own).click();
    await app.page.getByRole('menuitem', { name: t.editor.own.add.weapon }).click();
    await expect(dialog(app)).toBeVisible();
  },
  person: async (app, t) => {
    await leave(app);
    await showTab(app, t.editor.pages.person);
  },
  origin: (app, t) => openBy(app, t.heroes.races['hill-dwarf']),
  level: async (app, t) => {
    await leave(app);
    await openBy(app, t.character.level(5));
    await showMode(app, t.editor.level.byExperience);
    await expect(field(app, t.editor.level.award)).toBeVisible();
  },
  lowered: async (app, t) => {
    await button(app, new RegExp(`^${t.character.level(3)}$`)).click();
    await showTab(app, t.editor.pages.choices);
    await expect(button(app, t.editor.difference.more)).toBeVisible();
  },
  'level-up': (app, t) => openBy(app, t.editor.levelUp.action),
  'level-up-choice': async (app, t) => {
    await button(app, t.editor.choices.topics.ability).click();
    await expect(dialog(app).getByRole('listbox')).toBeVisible();
  },
  scores: async (app, t) => {
    await button(app, t.editor.done).click();
    await button(app, t.editor.levelUp.notNow).click();
    await openBy(app, t.editor.scores.title);
  },
  'wizard-20': async (app, t) => {
    await leave(app);
    await make(app, t, { level: 20, race: 'high-elf', class: 'wizard', seed: 'tower' });
  },
  features: turnTo('features'),
  choices: turnTo('choices'),
  spells: turnTo('spells'),
  learn: (app, t) => openBy(app, t.editor.spells.learn),
  prepare: async (app, t) => {
    await leave(app);
    await openBy(app, new RegExp(`^${t.editor.spells.prepare}$`));
  },
  'complete-party': async (app, t) => {
    await leave(app);
    await showMode(app, t.heroes.modes.party);
    await app.call('heroes.disband');
    await field(app, t.heroes.party.size).selectOption('4');
    await field(app, t.heroes.make.level).selectOption({ value: '3' });
    await field(app, t.common.seed.label).fill('tavern');
    await button(app, t.heroes.make.party).click();
    await expect(memberNames(app, t.heroes.modes.party)).toHaveCount(4);
    await expect(app.page.locator('.kit')).toHaveCount(4);
  },
};
