import { expect } from '@playwright/test';

/** The Battle screen, as a player finds their way around it. */
export function battleScreen({ page }, t) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const timeline = page.getByRole('slider', { name: t.battle.playback.timeline });
  const screen = {
    button,
    timeline,
    result: page.getByRole('region', { name: t.battle.result.title }),
    lines: page.locator('.moves button'),
    unit: (id) => page.locator(`[data-unit=${id}]`),
    select: (name) => page.getByRole('combobox', { name, exact: true }),
    input: (name) => page.getByRole('textbox', { name, exact: true }),
    goTo: (place) => page.getByRole('radio', { name: t.battle.places[place] }).check(),
    yourMove: page.getByRole('group', { name: t.battle.command.ability }),

    expectAt: (move) =>
      expect(timeline).toHaveAttribute('aria-valuetext', t.battle.playback.move(move)),

    /** What every card says, which is the whole state of the field. */
    picture: () =>
      page.locator('[data-unit]').evaluateAll((cards) => cards.map((card) => card.ariaLabel)),

    async start({ seed, light = '', dark = '', part = 'watch' }) {
      for (const [side, race] of Object.entries({ light, dark })) {
        const label = t.battle.races[race] ?? t.battle.setup.anyRace;
        await screen.select(t.battle.sides[side]).selectOption({ label });
      }
      await screen.select(t.battle.setup.you).selectOption(part);
      await screen.input(t.common.seed.label).fill(seed);
      await page.keyboard.press('Enter');
      await expect(page.locator('.seed .selectable')).toHaveText(seed);
    },

    async seek(move) {
      await timeline.fill(String(move));
      await screen.expectAt(move);
    },
  };
  return screen;
}
