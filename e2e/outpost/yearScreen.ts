import { expect } from '@playwright/test';
import { CLASS_IDS } from '#shared/heroes/classes';
import { raidScreen } from './screen';

/** The year's screen, by the names that a player sees. */
export function yearScreen(app, t) {
  const { page } = app;
  async function goOn() {
    const choice = page.locator('.choice .offer').first();
    const line = (await choice.isVisible()) ? await choice.getAttribute('data-line') : 'next';
    await app.call('outpost.move', line);
  }
  const screen = {
    ...raidScreen(app, t),
    words: t.outpost.yearScreen,
    card: page.getByRole('dialog'),
    ending: page.locator('.ending'),
    news: page.getByRole('log', { name: t.outpost.yearScreen.bar.title }),
    sight: (id) => page.locator(`[data-sight=${id}]`),
    figure: (id) => page.locator(`[data-figure=${id}] b`),
    async begin(seed) {
      await app.show('outpost');
      await page.getByLabel(t.common.seed.label).fill(seed);
      await screen.button(screen.words.start.begin).click();
      await screen.sight('tavern').waitFor();
    },
    /** Plays as advised, over the bridge, until so many raids are over. */
    async playRaids(count) {
      for (let fought = 0; fought < count; fought++) {
        for (let raid; !raid?.ok; raid = await app.call('outpost.fightForMe', 'raid')) {
          const advice = await app.call('outpost.advise');
          expect(advice.ok).toBe(true);
          for (const { line } of advice.value) await app.call('outpost.move', line);
        }
        await app.call('outpost.move', 'next');
      }
    },
    /** Lets every day pass and gives up every raid. */
    async giveUp() {
      while (!(await screen.ending.isVisible())) {
        await goOn();
        await app.call('outpost.retreat');
      }
    },
    /** Sends in every hero, wounded or not, and gives no order. */
    async neglectUntil(sight) {
      while (!(await sight.or(screen.ending).first().isVisible())) {
        for (const id of CLASS_IDS) await app.call('outpost.move', `send ${id}`);
        await goOn();
        while ((await app.call('outpost.endRound')).ok);
      }
    },
  };
  return screen;
}
