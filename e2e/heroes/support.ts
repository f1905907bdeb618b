export const SPECIFICATION_DICE = '5,3,1,6 3,2,5,3 1,1,1,1 2,1,6,6 3,5,3,4 6,6,6,6';

export const button = (app, name) => app.page.getByRole('button', { name });
export const field = (app, name) => app.page.getByLabel(name, { exact: true });
export const roster = (app) => app.page.getByRole('listbox').getByRole('option');
export const sheetScores = (app) => app.page.locator('.sheet .score');
export const vital = (app, label) =>
  app.page.locator('.vitals div', { hasText: label }).locator('dd');

export async function typeDice(app, dice) {
  await field(app, 'Method').selectOption('Real dice');
  await field(app, 'Your 24 dice').fill(dice);
  await button(app, 'Create a hero').click();
}
