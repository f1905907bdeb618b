import { execFileSync } from 'node:child_process';

export const SPECIFICATION_DICE = '5,3,1,6 3,2,5,3 1,1,1,1 2,1,6,6 3,5,3,4 6,6,6,6';

export const button = (app, name) => app.page.getByRole('button', { name });
export const field = (app, name) => app.page.getByLabel(name, { exact: true });
export const roster = (app) => app.page.getByRole('listbox').getByRole('option');
export const sheet = (app) => app.page.getByRole('region', { name: 'Character sheet' });
export const sheetScores = (app) => sheet(app).getByRole('strong');
export const vital = (app, label) =>
  sheet(app).getByRole('term').filter({ hasText: label }).locator('+ dd');
export const throws = (app) => app.page.getByRole('img', { name: /^Dice \d/ });
export const memberNames = (app, party = 'Party') =>
  app.page.getByRole('region', { name: party, exact: true }).getByRole('heading');

export const showTab = (app, name) => app.page.getByRole('tab', { name }).click();
export const showMode = (app, name) => app.page.getByRole('radio', { name }).check();

export async function chooseExport(app, menu, item) {
  await button(app, menu).click();
  await app.page.getByRole('menuitem', { name: item }).click();
}

export async function typeDice(app, dice) {
  await field(app, 'Method').selectOption('Real dice');
  await field(app, 'Your 24 dice').fill(dice);
  await button(app, 'Create a hero').click();
}

/** The text of each page, on one line. */
export function pagesOf(pdf) {
  const text = execFileSync('pdftotext', ['-raw', pdf, '-'], { encoding: 'utf8' });
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '));
}

export const dialog = (app) => app.page.getByRole('dialog');

/** Race and class are ids. The same seed gives the same character. */
export async function makeCharacter(app, t, { level, race = '', class: id = '', seed = 'table' }) {
  const { make, roll } = t.heroes;
  await field(app, roll.method).selectOption('4d6');
  await field(app, t.common.seed.label).fill(seed);
  await field(app, make.level).selectOption({ value: String(level) });
  await field(app, make.race).selectOption({ value: race });
  await field(app, make.class).selectOption({ value: id });
  await button(app, make.hero).click();
}
