import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** The themes differ in nothing else, so the other rules are run once. */
const COLOURS_ONLY = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** Runs axe on what is on screen, in both themes. */
export async function expectAccessible(app) {
  for (const theme of ['dark', 'light']) {
    await app.call('shell.prefer', { theme });
    await app.page.waitForFunction(
      (wanted) =>
        matchMedia(`(prefers-color-scheme: ${wanted})`).matches &&
        document.getAnimations().every((animation) => animation.playState !== 'running'),
      theme,
    );
    const { violations } = await new AxeBuilder({ page: app.page })
      // Electron cannot open the extra page that axe would otherwise use.
      .setLegacyMode(true)
      // Describing every element that passed takes longer than the checks do.
      .options({ resultTypes: ['violations'], ...(theme === 'dark' && COLOURS_ONLY) })
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${theme}: ${id}: ${html}\n${failureSummary}`),
    );
    expect(found).toEqual([]);
  }
}
