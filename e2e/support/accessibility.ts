import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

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
    // Electron cannot open the extra page that axe would otherwise use.
    const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode(true).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${theme}: ${id}: ${html}\n${failureSummary}`),
    );
    expect(found).toEqual([]);
  }
}
