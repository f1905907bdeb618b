const panel = (menu, name) => async (app, t) => {
  await app.menu(t.common.menu[menu], t.common.panels[name]);
  await app.page.getByRole('dialog', { name: t.common.panels[name] }).waitFor();
};

export const scenes = {
  door: (app) => app.page.getByRole('main').getByRole('button').first().waitFor(),
  async settings(app, t) {
    await app.call('shell.show', 'battle');
    await panel('file', 'settings')(app, t);
  },
  rules: panel('help', 'rules'),
  shortcuts: panel('help', 'shortcuts'),
  async about(app, t) {
    await panel('help', 'about')(app, t);
    await app.page.getByText(t.common.about.tagline).waitFor();
  },
  async noBackups(app, t) {
    await app.page.keyboard.press('Escape');
    await app.show('farm');
    await panel('file', 'backups')(app, t);
    await app.page.getByText(t.common.backups.none).waitFor();
  },
  async drop(app, t) {
    await app.page.keyboard.press('Escape');
    const dataTransfer = await app.page.evaluateHandle(() => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([], 'My.farm'));
      return dragged;
    });
    await app.page.dispatchEvent('main', 'dragover', { dataTransfer });
    await app.page.getByText(t.common.shell.dropHere).waitFor();
  },
};
