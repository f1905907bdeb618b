import { basename, dirname } from 'node:path';
import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Panel } from '#shared/common/contract';
import { LANGUAGE_CHOICES, LANGUAGE_NAMES, THEMES } from '#shared/common/settings';
import { GAMES } from '#shared/games';
import { ok, type Result } from '#shared/result';
import type { Texts } from '#shared/texts/index';
import { documentInSight } from './document';
import { languageChoice, texts } from './language';
import { commitFields, send } from './messages';
import { report, unexpected } from './notices';
import { openByDialog, openPath } from './opening';
import { changeSettings, settings } from './settings';
import { prefer, showGame } from './shell';
import { shellHandlers } from './shellHandlers';

type Words = Texts['common'];

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };

export function refreshMenu(): void {
  const words = texts().common;
  const menus = [fileMenu(words), editMenu(words), viewMenu(words), helpMenu(words)];
  Menu.setApplicationMenu(Menu.buildFromTemplate(IS_MAC ? [macMenu(words), ...menus] : menus));
}

function command(label: string, run: () => Result | Promise<Result>, accelerator?: string): Item {
  const click = (): void => void commitFields().then(run).catch(unexpected).then(report);
  return { label, accelerator, click };
}

function panel(words: Words, name: Panel, accelerator?: string): Item {
  const click = (): void => send({ kind: 'panel', panel: name });
  return { id: name, label: words.panels[name], accelerator, click };
}

function fileMenu(words: Words): Item {
  const { menu, actions } = words;
  const { game } = settings();
  return {
    label: menu.file,
    submenu: [
      { label: menu.new[game], accelerator: 'CmdOrCtrl+N', click: () => send({ kind: 'new' }) },
      command(actions.open, openByDialog, 'CmdOrCtrl+O'),
      { label: menu.recent, submenu: recentItems(words) },
      SEPARATOR,
      command(actions.save, shellHandlers['shell.save'], 'CmdOrCtrl+S'),
      command(actions.saveAs, shellHandlers['shell.saveAs'], 'CmdOrCtrl+Shift+S'),
      {
        ...command(actions.print, () => ok(send({ kind: 'print' })), 'CmdOrCtrl+P'),
        visible: game === 'heroes',
      },
      { ...panel(words, 'backups'), visible: documentInSight(game) !== undefined },
      SEPARATOR,
      panel(words, 'settings', 'CmdOrCtrl+,'),
      { role: 'quit', label: menu.quit, accelerator: 'CmdOrCtrl+Q' },
    ],
  };
}

function recentItems({ menu }: Words): Item[] {
  const { recentFiles } = settings();
  if (recentFiles.length === 0) return [{ label: menu.noRecent, enabled: false }];
  // In a label, one ampersand would underline the next letter.
  const labelOf = (path: string): string =>
    `${basename(path)} — ${basename(dirname(path))}`.replaceAll('&', '&&');
  return [
    ...recentFiles.map((path) => command(labelOf(path), () => openPath(path))),
    SEPARATOR,
    { label: menu.clearRecent, click: () => changeSettings({ recentFiles: [] }) },
  ];
}

function editMenu({ menu }: Words): Item {
  const item = (role: 'redo' | 'cut' | 'copy' | 'paste' | 'selectAll'): Item => ({
    role,
    label: menu[role],
  });
  // Not the role, which knows only text fields. The window decides whose move is taken back.
  const undo = {
    label: menu.undo,
    accelerator: 'CmdOrCtrl+Z',
    click: () => send({ kind: 'undo' }),
  };
  const history = [undo, item('redo')];
  const clipboard = [item('cut'), item('copy'), item('paste'), item('selectAll')];
  return { label: menu.edit, submenu: [...history, SEPARATOR, ...clipboard] };
}

function viewMenu({ menu, games, settings: names }: Words): Item {
  const { game, theme, muted } = settings();
  const radio = (item: Item, checked: boolean): Item => ({ ...item, type: 'radio', checked });
  const languages = LANGUAGE_CHOICES.map((language) => {
    const label = language === 'system' ? names.system : LANGUAGE_NAMES[language];
    const item = command(label, () => prefer({ language }));
    return radio(item, language === languageChoice());
  });
  const themes = THEMES.map((choice) => {
    const item = command(names[choice], () => prefer({ theme: choice }));
    return radio(item, choice === theme);
  });
  const screens = GAMES.map((choice, index) => {
    const item = command(games[choice], () => showGame(choice), `CmdOrCtrl+${index + 1}`);
    return radio(item, choice === game);
  });
  const mute = command(names.mute, () => prefer({ muted: !muted }), 'CmdOrCtrl+Shift+M');
  return {
    label: menu.view,
    submenu: [
      ...screens,
      SEPARATOR,
      { label: names.language, submenu: languages },
      { label: names.theme, submenu: themes },
      { ...mute, type: 'checkbox', checked: muted },
      SEPARATOR,
      { role: 'zoomIn', label: menu.zoomIn, accelerator: 'CmdOrCtrl+=' },
      { role: 'zoomOut', label: menu.zoomOut },
      { role: 'resetZoom', label: menu.resetZoom },
      { role: 'togglefullscreen', label: menu.fullScreen },
    ],
  };
}

function helpMenu(words: Words): Item {
  return {
    label: words.menu.help,
    submenu: [
      panel(words, 'rules', 'F1'),
      panel(words, 'shortcuts', 'CmdOrCtrl+/'),
      SEPARATOR,
      panel(words, 'about'),
    ],
  };
}

function macMenu(words: Words): Item {
  const { appName, menu } = words;
  return {
    label: appName,
    submenu: [
      panel(words, 'about'),
      SEPARATOR,
      { role: 'hide', label: menu.hide },
      { role: 'minimize', label: menu.minimize },
      { role: 'quit', label: menu.quit },
    ],
  };
}
