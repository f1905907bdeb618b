import { savePlannersFarm } from './farms';

/** On this morning the planner has an order to deliver, and a whole barn to sell. */
const DAY_OF_A_DELIVERY = 71;

const button = (app, name) => app.page.getByRole('button', { name, exact: true }).first();
const tab = (app, name) => app.page.getByRole('tab', { name, exact: true }).click();

async function openDay(app, t, day) {
  await app.open(savePlannersFarm(app.inHome('Harvest.farm'), day - 1), [t.common.files.dontSave]);
  await app.page.getByText(t.farm.day(day - 1), { exact: true }).waitFor();
  await button(app, t.farm.command({ type: 'next', days: 1 })).click();
  await app.page.getByText(t.farm.report.title(day - 1, day - 1)).waitFor();
}

export const scenes = {
  async first(app) {
    await app.show('farm');
  },
  async newFarm(app, t) {
    await button(app, t.farm.chooseAnother).click();
    await app.page.getByRole('dialog').waitFor();
  },
  async noAccounts(app, t) {
    await app.page.keyboard.press('Escape');
    await button(app, t.farm.books.title).click();
    await app.page.getByText(t.farm.books.empty).waitFor();
  },
  async emptyBarn(app, t) {
    await app.page.keyboard.press('Escape');
    await tab(app, t.farm.tabs.barn);
    await button(app, t.farm.bar.skip).click();
    await app.page.getByRole('menu').waitFor();
  },
  async wrongQuantity(app, t) {
    await app.page.keyboard.press('Escape');
    await tab(app, t.farm.tabs.shop);
    await app.page.getByLabel(t.farm.shop.otherQuantity).fill('1,5');
    await button(app, t.farm.command({ type: 'undo' })).hover();
    await app.page.getByText(t.farm.refusals['farm.nothingToUndo']({})).waitFor();
  },
  async firstMorning(app, t) {
    await app.page.getByLabel(t.farm.shop.otherQuantity).fill('1');
    await app.call('farm.play', { type: 'buy', id: 'chicken', count: 5 });
    await app.call('farm.play', { type: 'buy', id: 'duck', count: 2 });
    await app.call('farm.play', { type: 'plant', id: 'wheat', count: 7 });
    await button(app, t.farm.command({ type: 'next', days: 1 })).click();
    await app.page.getByText(t.farm.steps.sell).waitFor();
  },
  async emptyRow(app, t) {
    await app.call('farm.play', { type: 'sell', id: 'egg' });
    await tab(app, t.farm.tabs.barn);
    await app.page.getByRole('textbox', { name: t.farm.barn.asking('egg') }).fill('2.5');
  },
  async showcase(app, t) {
    await openDay(app, t, 44);
    await app.page.getByText(t.farm.year.par).waitFor();
  },
  async barn(app, t) {
    await openDay(app, t, DAY_OF_A_DELIVERY);
    await tab(app, t.farm.tabs.barn);
  },
  async advice(app, t) {
    await tab(app, t.farm.tabs.advice);
    await app.page.getByRole('button', { name: t.farm.advice.doIt }).last().waitFor();
  },
  async workshops(app, t) {
    await openDay(app, t, 112);
    await tab(app, t.farm.tabs.workshops);
  },
  async year(app, t) {
    await button(app, t.farm.command({ type: 'next', days: 1 })).click();
    await app.page.getByText(t.farm.year.best).waitFor();
  },
  async goals(app, t) {
    await button(app, t.farm.playOn).click();
    await tab(app, t.farm.tabs.goals);
  },
  async income(app, t) {
    await button(app, t.farm.books.title).click();
    await tab(app, t.farm.books.tabs.income);
    await app.page.getByRole('img', { name: t.farm.books.tabs.income }).waitFor();
  },
  async prices(app, t) {
    await tab(app, t.farm.books.tabs.prices);
    await app.page.getByText(t.farm.books.seasonal, { exact: true }).waitFor();
  },
  async ledger(app, t) {
    await tab(app, t.farm.books.tabs.ledger);
    await button(app, t.farm.books.more).waitFor();
  },
  async backups(app, t) {
    await app.page.keyboard.press('Escape');
    await app.menu(t.common.menu.file, t.common.panels.backups);
    await button(app, t.common.backups.restore).waitFor();
  },
  async failed(app, t) {
    await app.page.keyboard.press('Escape');
    await app.stubDialogs({ answers: [t.common.files.dontSave] });
    await app.call('farm.new', { rules: 'classic' });
    for (const count of [20, 20, 10]) {
      await app.call('farm.play', { type: 'plant', id: 'wheat', count });
      await app.call('farm.play', { type: 'remove', id: 'wheat', count });
    }
    await button(app, t.farm.startAgain).waitFor();
  },
};
