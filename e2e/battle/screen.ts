import { expect } from '@playwright/test';

/** The Battle screen, as a player finds their way around it. */
export function battleScreen({ page }, t) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const timeline = page.getByRole('slider', { name: t.battle.playback.timeline });
  const field = page.getByRole('region', { name: t.battle.arena.field });
  const screen = {
    button,
    timeline,
    field,
    result: page.getByRole('region', { name: t.battle.result.title }),
    lines: page.getByRole('list', { name: t.battle.moves.title }).getByRole('button'),
    recent: page.getByRole('list', { name: t.battle.recent.title }).getByRole('button'),
    tab: (name) => page.getByRole('tab', { name }),
    hinted: field.getByRole('button', { name: t.battle.arena.states.hinted }),
    unit: (name) => field.getByRole('button', { name: new RegExp(`^${name},`) }),
    select: (name) => page.getByRole('combobox', { name, exact: true }),
    input: (name) => page.getByRole('textbox', { name, exact: true }),
    goTo: (place) => page.getByRole('radio', { name: t.battle.places[place] }).check(),
    yourMove: page.getByRole('group', { name: t.battle.command.ability }),

    expectAt: (move) =>
      expect(timeline).toHaveAttribute('aria-valuetext', t.battle.playback.move(move)),

    /** What every figure's name says, which is the whole state of the field. */
    picture: () =>
      field.getByRole('button').evaluateAll((units) => units.map((unit) => unit.ariaLabel)),

    async showLog() {
      const toggle = button(t.battle.moves.title);
      if ((await toggle.getAttribute('aria-pressed')) === 'false') await toggle.click();
      await screen.tab(t.battle.moves.title).waitFor();
    },

    async start({ seed, light = '', dark = '', part = 'watch' }) {
      const anew = button(t.battle.setup.newBattle);
      await anew.or(button(t.battle.setup.fight)).waitFor();
      if (await anew.isVisible()) await anew.click();
      for (const [side, race] of Object.entries({ light, dark })) {
        const label = t.battle.races[race] ?? t.battle.setup.anyRace;
        await screen.select(t.battle.sides[side]).selectOption({ label });
      }
      await screen.select(t.battle.setup.you).selectOption(part);
      await screen.input(t.common.seed.label).fill(seed);
      await page.keyboard.press('Enter');
      await timeline.waitFor();
      await expect(field).toContainText(`${t.common.seed.label}: ${seed}`);
    },

    /** The lab's line of status, once it says so. */
    status: (state, seed = '') =>
      page.getByText(`${t.battle.lab.states[state]} · ${t.common.seed.label}: ${seed}`),

    async seek(move) {
      await timeline.fill(String(move));
      await screen.expectAt(move);
    },
  };
  return screen;
}
