import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';

const AXE = fileURLToPath(import.meta.resolve('axe-core/axe.min.js'));

/** The themes differ in nothing else, so the other rules are run once. */
const COLOURS_ONLY = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** Runs axe on what is on screen, in both themes. Leaves the window in the other theme. */
export async function expectAccessible(app) {
  const { page } = app;
  if (!(await page.evaluate(() => 'axe' in window))) await app.inMain(loadInPage, AXE);
  const isDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const [shown, other] = isDark ? ['dark', 'light'] : ['light', 'dark'];
  expect(await violationsIn(page, shown), shown).toEqual([]);
  await app.call('shell.prefer', { theme: other });
  expect(await violationsIn(page, other, COLOURS_ONLY), other).toEqual([]);
}

/** Runs in the main process, which spares the script a slow trip through Playwright. */
async function loadInPage({ BrowserWindow }, path) {
  const script = process.getBuiltinModule('fs').readFileSync(path, 'utf8');
  await BrowserWindow.fromId(1).webContents.executeJavaScript(`${script};0`);
}

async function violationsIn(page, theme, options = {}) {
  await page.waitForFunction(
    (wanted) =>
      matchMedia(`(prefers-color-scheme: ${wanted})`).matches &&
      document.getAnimations().every((animation) => animation.playState !== 'running'),
    theme,
  );
  return page.evaluate(async (chosen) => {
    // Describing every element that passed takes longer than the checks do.
    const { violations } = await window.axe.run({ resultTypes: ['violations'], ...chosen });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
  }, options);
}
