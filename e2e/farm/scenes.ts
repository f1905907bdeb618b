import { finishDay, plannersFarm, saveFarm } from './farms';
import { place, plotWith, tab, tile } from './screen';

/** On this morning the planner of Seasons has an order to deliver, and a whole barn to sell. */
const DAY_OF_A_DELIVERY = 71;

const button = (app, name) => app.page.getByRole('button', { name, exact: true }).first();
const nextDay = (app, t) => button(app, t.farm.command({ type: 'next', days: 1 })).click();

async function open(app, t, game) {
  await app.page.keyboard.press('Escape');
  await app.open(saveFarm(app.inHome('Harvest.farm'), game), [t.common.files.dontSave]);
  await app.page.getByText(t.farm.day(game.farm.day), { exact: true }).waitFor();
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
  async freePlot(app, t) {
    await app.page.keyboard.press('Escape');
    await place(app.page, 'D1').click();
    await app.page.getByRole('list', { name: t.farm.plot.options }).waitFor();
  },
  async happening(app, t) {
    const game = plannersFarm('homestead', 8, ({ homestead }) => homestead.happening);
    await open(app, t, game);
    await button(app, t.farm.decision.later).waitFor();
  },
  async showcase(app, t) {
    const hasRoom = (view) => view.money > 1500 && view.land < view.homestead.plotLimit;
    await open(app, t, plannersFarm('homestead', 21, hasRoom));
    await app.page.getByText(new RegExp(`^${t.farm.year.par} \\d`)).waitFor();
    await tile(app.page, t.farm.names.bees).click();
    await app.page.locator('[data-place].best').hover();
    await app.page.getByText(`${t.farm.names.bees} `).and(app.page.locator('.readout b')).waitFor();
  },
  async shop(app, t) {
    await button(app, t.farm.tray.all).click();
    await app.page.getByRole('tab', { name: t.farm.card.kinds.crop }).waitFor();
  },
  async market(app, t) {
    await open(app, t, plannersFarm('homestead', 36));
    await place(app.page, 'market').click();
  },
  async goals(app, t) {
    await open(app, t, finishDay(plannersFarm('homestead', 56)));
    await place(app.page, 'house').click();
  },
  async year(app, t) {
    await nextDay(app, t);
    await app.page.getByText(t.farm.year.best).waitFor();
  },
  async barn(app, t) {
    await open(app, t, plannersFarm('seasons', DAY_OF_A_DELIVERY));
    await place(app.page, 'barn').click();
  },
  async advice(app, t) {
    await tab(app.page, t.farm.tabs.advice);
    await app.page
      .getByRole('button', { name: `${t.farm.advice.doIt}: ` })
      .last()
      .waitFor();
  },
  async workshop(app, t) {
    await open(app, t, plannersFarm('seasons', 112));
    await plotWith(app.page, t.farm.names.bakery).click();
  },
  async wrongQuantity(app, t) {
    await tile(app.page, t.farm.names.chicken).click();
    await app.page.getByLabel(t.farm.shop.otherQuantity).fill('1,5');
    await app.page.getByRole('alert').waitFor();
  },
  async income(app, t) {
    await button(app, t.farm.books.title).click();
    await tab(app.page, t.farm.books.tabs.income);
    await app.page.getByRole('img', { name: t.farm.books.tabs.income }).waitFor();
  },
  async prices(app, t) {
    await tab(app.page, t.farm.books.tabs.prices);
    await app.page.getByText(t.farm.books.seasonal, { exact: true }).waitFor();
  },
  async ledger(app, t) {
    await tab(app.page, t.farm.books.tabs.ledger);
    await button(app, t.farm.books.more).waitFor();
  },
  async backups(app, t) {
    await app.page.keyboard.press('Escape');
    await app.menu(t.common.menu.file, t.common.panels.backups);
    await button(app, t.common.backups.restore).waitFor();
  },
  async emptyRow(app, t) {
    await app.page.keyboard.press('Escape');
    await app.stubDialogs({ answers: [t.common.files.dontSave] });
    await app.call('farm.new', { rules: 'classic' });
    await app.call('farm.play', { type: 'plant', id: 'wheat', count: 20 });
    await tab(app.page, t.farm.tabs.barn);
  },
  async failed(app, t) {
    await app.call('farm.play', { type: 'remove', id: 'wheat', count: 20 });
    for (const count of [20, 10]) {
      await app.call('farm.play', { type: 'plant', id: 'wheat', count });
      await app.call('farm.play', { type: 'remove', id: 'wheat', count });
    }
    await button(app, t.farm.startAgain).waitFor();
  },
};
