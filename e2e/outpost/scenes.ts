import { raidScreen } from './screen';
import { yearScenes } from './yearScenes';

const scene = (play) => (app, t) => play(raidScreen(app, t), app, t);

export const raidScenes = {
  skirmish: scene((screen) => screen.showCamp()),

  emptyRoster: scene(async (screen, { page }) => {
    await screen.button(screen.words.camp.roster).click();
    await page.getByText(screen.words.roster.empty).waitFor();
  }),

  setRaids: scene(async (screen, { page }) => {
    await page.keyboard.press('Escape');
    await page.getByRole('radio', { name: screen.words.tools.setRaids }).check();
  }),

  placing: scene(async (screen) => {
    await screen.start('outpost.startSkirmish', { seed: '1', chief: 'lich', threat: 14 });
    await screen.atRest();
  }),

  hint: scene(async (screen, { page }) => {
    await screen.start('outpost.startSetRaid', 'firstBlood');
    await screen.button(screen.words.round.hint).click();
    await page.locator('.caption .hint').waitFor();
  }),

  fight: scene(async (screen, { page }) => {
    await screen.start('outpost.startSetRaid', 'warlord');
    await page.locator('[data-place$="3"][aria-description]').first().hover();
    await screen.atRest();
  }),

  lost: scene(async (screen, app) => {
    await screen.start('outpost.startSetRaid', 'horde');
    while ((await app.call('outpost.endRound')).ok);
    await screen.result.waitFor();
  }),

  log: scene(async (screen, { page }) => {
    await screen.button(screen.words.tools.log).click();
    await page.getByRole('dialog').waitFor();
  }),

  won: scene(async (screen, app) => {
    await app.page.keyboard.press('Escape');
    await screen.start('outpost.startSetRaid', 'openLane');
    await app.call('outpost.fightForMe', 'raid');
    await screen.button(screen.words.tools.next).waitFor();
  }),
};

export const scenes = { ...yearScenes, ...raidScenes };
