import { expect } from '@playwright/test';
import { characterScenes } from './characterScenes';
import { button, field, memberNames } from './support';

/** Takes the dice and the cards to where they would come to rest. */
const settled = (app) =>
  app.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));

export const plainScenes = {
  empty: async (app, t) => {
    await app.show('heroes');
    await expect(app.page.getByText(t.heroes.welcome.hero.title)).toBeVisible();
  },
  'first-roll': async (app, t) => {
    await field(app, t.common.seed.label).fill('42');
    await button(app, t.heroes.roll.roll).click();
    await expect(button(app, t.heroes.table.reroll)).toBeVisible();
    await settled(app);
  },
  'empty-party': async (app, t) => {
    await app.page.getByRole('radio', { name: t.heroes.modes.party }).check();
  },
  party: async (app, t) => {
    await field(app, t.common.seed.label).fill('tavern');
    await button(app, t.heroes.party.roll).click();
    await button(app, t.heroes.party.lock('')).first().click();
    await settled(app);
  },
  'full-party': async (app, t) => {
    await field(app, t.common.seed.label).fill('tavern');
    await field(app, t.heroes.party.size).selectOption('12');
    await button(app, t.heroes.party.roll).click();
    await expect(memberNames(app, t.heroes.modes.party)).toHaveCount(12);
    await settled(app);
  },
  showcase: async (app, t) => {
    await memberNames(app, t.heroes.modes.party).nth(5).getByRole('button').click();
    await app.page.getByRole('tab', { name: t.heroes.tabs.character }).click();
    await field(app, t.heroes.sheet.background).selectOption('acolyte');
    await app.page.getByRole('tab', { name: t.heroes.tabs.dice }).click();
    await expect(app.page.getByRole('article')).toContainText(t.heroes.backgrounds.acolyte);
  },
  character: async (app, t) => {
    await app.page.getByRole('tab', { name: t.heroes.tabs.character }).click();
    await field(app, t.heroes.sheet.race).selectOption('half-elf');
    await field(app, t.heroes.sheet.class).selectOption('rogue');
    await field(app, t.heroes.sheet.background).selectOption('custom');
    await expect(field(app, t.heroes.form.backgroundName)).toBeVisible();
  },
  look: async (app, t) => {
    await button(app, t.heroes.look.change).click();
    await expect(button(app, t.heroes.look.reset)).toBeVisible();
  },
  'house-rules': async (app, t) => {
    await app.page.keyboard.press('Escape');
    await button(app, t.heroes.houseRules.title).click();
    await field(app, t.heroes.houseRules.minTotal).selectOption('70');
    await field(app, t.heroes.houseRules.count).selectOption('2');
  },
  'house-rules-refused': async (app, t) => {
    await field(app, t.heroes.houseRules.minTotal).selectOption('104');
    await expect(button(app, t.heroes.houseRules.apply)).toBeDisabled();
  },
  'export-menu': async (app, t) => {
    await field(app, t.heroes.houseRules.minTotal).selectOption('70');
    await button(app, t.heroes.houseRules.apply).click();
    await button(app, t.heroes.roster.delete).click();
    await button(app, t.heroes.exports.hero).click();
    await expect(app.page.getByRole('menu')).toBeVisible();
  },
  'point-buy': async (app, t) => {
    await app.page.keyboard.press('Escape');
    await field(app, t.heroes.roll.method).selectOption('points');
    await button(app, t.heroes.roll.create).click();
    await expect(app.page.getByText(t.heroes.table.pointsLeft(27))).toBeVisible();
    await button(app, t.heroes.table.raise(t.heroes.abilities.strength)).click({ clickCount: 7 });
    await expect(app.page.getByText(t.heroes.table.pointsLeft(18))).toBeVisible();
  },
  'wrong-die': async (app, t) => {
    await field(app, t.heroes.roll.method).selectOption('dice');
    await field(app, t.heroes.roll.dice).fill('5,3,1,6 3,2,7,3');
    await button(app, t.heroes.roll.create).click();
    await expect(app.notices).toContainText('7');
  },
};

export const scenes = { ...plainScenes, ...characterScenes };
