import { expect } from '@playwright/test';

/** The outpost's screen, by the names that a player sees. */
export function raidScreen(app, t) {
  const { page } = app;
  const words = t.outpost.screen;
  const screen = {
    words,
    scene: page.locator('[data-screen=outpost] .scene'),
    forecast: page.locator('.forecast'),
    result: page.locator('.result'),
    place: (name) => page.locator(`[data-place=${name}]`),
    button: (name) => page.getByRole('button', { name, exact: true }).last(),
    atRest: () => expect(screen.scene).toHaveAttribute('data-at-rest', 'true'),
    inRound: (round) => expect(page.getByText(words.meter.round(round, 5))).toBeVisible(),
    async showCamp() {
      await app.show('outpost');
      await page.getByRole('radio', { name: words.tools.skirmish }).check();
      await screen.button(words.camp.fight).waitFor();
    },
    async start(call, argument) {
      await app.stubDialogs({ answers: [t.outpost.raid.log.abandon.button] });
      expect(await app.call(call, argument)).toEqual({ ok: true });
      await screen.place('a1').waitFor();
    },
  };
  return screen;
}
