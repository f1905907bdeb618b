import { expect } from '@playwright/test';
import { battleScreen } from './screen';

/** An upset in the making, with a privileged unit, a diseased one and three graves. */
const SHOWCASE = { seed: '18', move: 106 };
/** The light side opens this battle, with an archer. */
const COMMAND_SEED = '2';

const scene = (play) => (app, t) => play(battleScreen(app, t), t, app.page);

async function runLab(screen, t, battles) {
  await screen.input(t.battle.lab.battles).fill(battles);
  await screen.input(t.common.seed.label).fill(`n${battles}`);
  await screen.button(t.battle.lab.run).click();
  await screen.status('done', `n${battles}`).waitFor({ timeout: 60_000 });
}

export const scenes = {
  ready: scene((screen, t) => screen.button(t.battle.setup.fight).waitFor()),

  showcase: scene(async (screen, _, page) => {
    await screen.start({ seed: SHOWCASE.seed, light: 'elves', dark: 'undead' });
    await screen.seek(SHOWCASE.move);
    await expect
      .poll(() => page.locator('.plot polyline').getAttribute('points'), { timeout: 30_000 })
      .toContain(` ${SHOWCASE.move},`);
  }),

  result: scene(async (screen, t) => {
    await screen.button(t.battle.playback.toEnd).click();
    await screen.result.getByRole('button', { name: '→' }).waitFor();
  }),

  statistics: scene(async (screen, t, page) => {
    await screen.button(t.battle.result.statistics).click();
    await page.getByRole('table').waitFor();
  }),

  recent: scene(async (screen, t, page) => {
    await page.keyboard.press('Escape');
    await screen.showLog();
    await screen.tab(t.battle.recent.title).click();
    await screen.recent.waitFor();
  }),

  log: scene(async (screen, t) => {
    await screen.tab(t.battle.moves.title).click();
    await screen.seek(SHOWCASE.move);
  }),

  command: scene(async (screen, t, page) => {
    await screen.button(t.battle.moves.title).click();
    await screen.start({ seed: COMMAND_SEED, light: 'humans', dark: 'orcs', part: 'light' });
    await page.getByRole('radio', { name: t.battle.command.scopes.once }).check();
    // The hint is then for the unit that has just been struck.
    for (const move of [1, 2]) {
      await screen.button(t.battle.command.hint).click();
      await screen.hinted.click();
      await screen.expectAt(move);
    }
    await screen.button(t.battle.command.hint).click();
    await screen.hinted.waitFor();
  }),

  async defeat(app, t) {
    const screen = battleScreen(app, t);
    const command = { side: 'light', opponent: 'clever' };
    const edits = { 'orcs.warrior.count': 7, 'orcs.warrior.club': 20.25 };
    await app.stubDialogs({ answers: [t.battle.command.abandonButton] });
    await app.call('battle.start', { light: 'humans', dark: 'orcs', seed: '2', command, edits });
    await screen.button(t.battle.command.finish).click();
    await screen.yourMove.waitFor({ state: 'hidden' });
    await screen.button(t.battle.playback.toEnd).click();
    await screen.result.getByText('%').first().waitFor();
  },

  ladder: scene(async (screen, t, page) => {
    await screen.goTo('ladder');
    await page.getByText(t.battle.ladder.intro).waitFor();
  }),

  'lab-empty': scene(async (screen, t) => {
    await screen.goTo('lab');
    await screen.button(t.battle.lab.run).waitFor();
  }),

  odds: scene((screen, t) => runLab(screen, t, '3000')),

  stale: scene(async (screen, t) => {
    await screen.input(t.battle.stats.sword).fill('19');
    await screen.status('stale').waitFor();
  }),

  'what-if': scene(async (screen, t) => {
    await screen.input(t.battle.stats.privilege).fill('2');
    await runLab(screen, t, '2000');
  }),

  sweep: scene(async (screen, t) => {
    await screen.tab(t.battle.lab.tabs.sweep).click();
    await screen.input(t.battle.lab.from).waitFor();
    await runLab(screen, t, '1000');
  }),

  'lab-refusal': scene(async (screen, t, page) => {
    await screen.input(t.battle.stats.count).last().fill('60');
    await page.keyboard.press('Enter');
    await page.getByRole('status').getByText('60').waitFor();
  }),

  crowd: async (app, t) => {
    const edits = { 'humans.warrior.count': 30, 'humans.mage.count': 6, 'orcs.archer.count': 45 };
    await app.call('battle.start', { light: 'humans', dark: 'orcs', seed: 'crowd', edits });
    await battleScreen(app, t).seek(170);
  },
};
