import { yearScreen } from './yearScreen';

const scene = (play) => (app, t) => play(yearScreen(app, t), app, t);

const card = (id) =>
  scene(async (screen, { page }) => {
    await page.keyboard.press('Escape');
    await screen.sight(id).click();
    await screen.card.waitFor();
  });

export const yearScenes = {
  opening: scene(async (screen, app) => {
    await app.show('outpost');
    await screen.button(screen.words.start.begin).waitFor();
  }),

  firstDay: scene((screen) => screen.begin('1')),
  field: card('b1'),
  tavern: card('tavern'),

  spoils: scene(async (screen, { page }) => {
    await page.keyboard.press('Escape');
    await screen.playRaids(3);
    await page.locator('.choice').waitFor();
  }),

  showcase: scene(async (screen, app) => {
    for (const { line } of (await app.call('outpost.advise')).value) {
      await app.call('outpost.move', line);
    }
    for (let day = 0; day < 3; day++) await app.call('outpost.move', 'wait');
    // Food enough that no warning of hunger is in the picture, and a trap for the chief.
    const wheat = ['a2', 'b1', 'b2', 'c1'].map((field) => `sow ${field} wheat`);
    for (const line of [...wheat, ...Array(3).fill('provision'), 'trap a stakes']) {
      await app.call('outpost.move', line);
    }
    await app.page.locator('h1').click();
    await screen.atRest();
  }),

  hero: scene(async (screen, { page }) => {
    await page.locator('[data-sight^=lane] + :not([data-sight^=lane])').click();
    await screen.card.waitFor();
  }),

  chronicle: scene(async (screen, { page }) => {
    await page.keyboard.press('Escape');
    await screen.button(screen.words.records.title).click();
    await screen.card.waitFor();
  }),

  mourning: scene(async (screen, { page }) => {
    await page.keyboard.press('Escape');
    await screen.playRaids(1);
    await screen.neglectUntil(page.locator('.mourning'));
  }),
  graves: card('graves'),

  wounded: scene(async (screen, { page }) => {
    await page.keyboard.press('Escape');
    await page.locator('.mourning button').last().click();
    await page.locator('[data-sight^=lane] ~ :not([data-sight^=lane]):has(svg)').first().click();
    await screen.card.waitFor();
  }),

  ending: scene(async (screen, { page }) => {
    await page.keyboard.press('Escape');
    await screen.giveUp();
    await screen.place('a1').waitFor({ state: 'detached' });
  }),
};
