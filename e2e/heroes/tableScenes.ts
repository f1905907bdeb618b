// A character in play, and the game master's table.
import { expect } from '@playwright/test';
import { loadCharacterTexts } from '#shared/heroes/texts/character/index';
import { button, dialog, showMode, showTab } from './support';

export const exactly = (within, name) => within.getByRole('button', { name, exact: true });
export const row = (app, name) => app.page.getByRole('listitem', { name, exact: true });
export const tray = (app, t) => app.page.getByRole('group', { name: t.play.tray.latest });

export async function choose(app, opener, item) {
  await opener.click();
  await app.page.getByRole('menuitem', { name: item }).first().click();
}

export async function hurt(within, t, amount) {
  await within.getByLabel(t.play.health.amount, { exact: true }).fill(String(amount));
  await exactly(within, t.play.health.damage).click();
}

export async function seat(app, t, id, level, race) {
  const made = await app.call('heroes.make', {
    method: '4d6',
    seed: 'table',
    level,
    class: id,
    race,
  });
  expect(made).toEqual({ ok: true });
  await showMode(app, t.heroes.modes.play);
  await expect(button(app, t.character.level(level))).toBeVisible();
}

async function leave(app) {
  await app.page.keyboard.press('Escape');
  await expect(dialog(app)).toBeHidden();
}

const attack = (app, t, place = 0) =>
  app.page
    .getByRole('group', { name: t.character.headings.attacks })
    .getByRole('button')
    .nth(place)
    .click();
const cast = (app, t, id) => exactly(row(app, t.srd.spells[id].name), t.play.spells.cast).click();
const rest = (app, t, length) =>
  choose(app, exactly(app.page, t.play.rest.title), t.play.rest[length]);
export const members = (app, t) =>
  app.page.getByRole('region', { name: t.play.table.title }).getByRole('listitem');

export const scenes = {
  nobody: async (app, { language }) => {
    const t = await loadCharacterTexts(language);
    await app.show('heroes');
    await showMode(app, t.heroes.modes.play);
    await expect(app.page.getByText(t.play.noCharacter.title)).toBeVisible();
  },
  cleric: async (app, t) => {
    await app.call('heroes.rollParty', { method: '4d6', seed: 'tavern', size: 5, level: 5 });
    await seat(app, t, 'cleric', 3, 'hill-dwarf');
  },
  healing: async (app, t) => {
    await showTab(app, t.play.tabs.spells);
    await cast(app, t, 'bless');
    await exactly(app.page, t.play.tray.toSelf).click();
    await hurt(app.page, t, 17);
    await cast(app, t, 'cure-wounds');
    await expect(tray(app, t)).toContainText(t.srd.spells['cure-wounds'].name);
  },
  conditions: async (app, t) => {
    await exactly(app.page, t.play.status.open).click();
    await dialog(app).getByLabel(t.srd.conditions.poisoned.name).check();
  },
  'short-rest': async (app, t) => {
    await leave(app);
    await rest(app, t, 'short');
    await button(app, t.play.rest.hitDie('')).click();
    await expect(dialog(app)).toContainText(t.play.rest.hitDiceLeft(2, 3));
  },
  rage: async (app, t) => {
    await leave(app);
    await seat(app, t, 'barbarian', 5, 'half-orc');
    for (const id of ['rage', 'reckless-attack']) {
      await exactly(row(app, t.srd.features[id].name), t.play.fight.start).click();
    }
    await attack(app, t);
    await expect(tray(app, t)).toContainText(t.srd.features['reckless-attack'].name);
  },
  beams: async (app, t) => {
    await seat(app, t, 'warlock', 11, 'tiefling');
    await button(app, t.srd.spells['eldritch-blast'].name).click();
    await expect(tray(app, t)).toContainText(t.srd.spells['eldritch-blast'].name);
  },
  dying: async (app, t) => {
    await seat(app, t, 'monk', 6, 'halfling');
    await hurt(app.page, t, await app.page.getByRole('meter').getAttribute('aria-valuenow'));
    await expect(button(app, t.play.health.stabilise)).toBeVisible();
  },
  archmage: async (app, t) => {
    await seat(app, t, 'wizard', 20, 'high-elf');
    await showTab(app, t.play.tabs.spells);
    await app.page.getByRole('searchbox').fill(t.srd.spells.fireball.name);
    const fireball = t.srd.spells.fireball.name;
    await row(app, fireball).getByRole('button').first().click();
    await choose(app, button(app, t.play.spells.ways(fireball)), t.play.spells.withSlot(9));
    await expect(tray(app, t)).toContainText(fireball);
  },
  gear: (app, t) => showTab(app, t.play.tabs.gear),
  table: async (app, t) => {
    await showMode(app, t.heroes.modes.table);
    await button(app, t.play.table.rollInitiative).click();
    await expect(button(app, t.play.table.endFight)).toBeEnabled();
    await hurt(members(app, t).nth(1), t, 19);
    await hurt(members(app, t).nth(3), t, 45);
  },
  'long-rest': async (app, t) => {
    await rest(app, t, 'long');
    await expect(button(app, t.play.rest.done)).toBeVisible();
  },
};
