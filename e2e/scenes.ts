const panel = (menu, name) => async (app, t) => {
  await app.menu(t.common.menu[menu], t.common.panels[name]);
  await app.page.getByRole('dialog', { name: t.common.panels[name] }).waitFor();
};

export const scenes = {
  settings: panel('file', 'settings'),
  rules: panel('help', 'rules'),
  shortcuts: panel('help', 'shortcuts'),
  about: panel('help', 'about'),
};
