import { expect } from '@playwright/test';
import { button, field } from './support';

const settled = (app) => expect(app.page.locator('.tumbling, .dealt')).toHaveCount(0);

export const scenes = {
  empty: async (app, t) => {
    await app.show('heroes');
    await expect(app.page.getByText(t.heroes.welcome.hero.title)).toBeVisible();
  },
  'first-roll': async (app, t) => {
    await field(app, t.common.seed.label).fill('42');
    await button(app, t.heroes.roll.roll).click();
    await expect(app.page.locator('.throws .die')).toHaveCount(24);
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
    await expect(app.page.locator('.member')).toHaveCount(12);
    await settled(app);
  },
  showcase: async (app) => {
    await app.page.locator('.member h2 button').nth(5).click();
    await app.call('heroes.edit', { background: 'acolyte' });
    await expect(app.page.locator('.sheet')).toBeVisible();
  },
  character: async (app, t) => {
    await app.page.getByRole('tab', { name: t.heroes.tabs.character }).click();
    await field(app, t.heroes.sheet.race).selectOption('half-elf');
    await field(app, t.heroes.sheet.class).selectOption('rogue');
    await field(app, t.heroes.sheet.background).selectOption('custom');
    await expect(field(app, t.heroes.form.backgroundName)).toBeVisible();
  },
  'house-rules': async (app, t) => {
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
    await app.call('heroes.buy', { ability: 'strength', score: 15 });
  },
  'wrong-die': async (app, t) => {
    await field(app, t.heroes.roll.method).selectOption('dice');
    await field(app, t.heroes.roll.dice).fill('5,3,1,6 3,2,7,3');
    await button(app, t.heroes.roll.create).click();
    await expect(app.notices).toContainText('7');
  },
};
