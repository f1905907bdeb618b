import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { electronArguments, electronProgram, environmentFor, IS_ROOT_USER } from './paths';

/** One run of the real app in real Electron. */
export class App {
  /** Uncaught errors and console errors of the page. */
  errors = [];

  /**
   * `language` is given as `--lang`, which works on every system. With `null`, the app decides.
   * `settings` go into a home that has none. With `null`, the app opens on its front door.
   * `entry` is a script for Electron to run in the app's place.
   */
  static async launch({
    home,
    isStill,
    settings,
    language = 'en',
    args = [],
    env = {},
    cwd = undefined,
    entry = undefined,
  }) {
    const app = new App();
    app.home = home;
    if (settings && !existsSync(app.inHome('settings.json'))) {
      mkdirSync(home, { recursive: true });
      writeFileSync(app.inHome('settings.json'), JSON.stringify(settings));
    }
    app.electron = await _electron.launch({
      executablePath: electronProgram(),
      args: electronArguments(language ? [...args, '--lang', language] : args, entry),
      env: { ...environmentFor(home, language ?? 'en'), ...env },
      cwd,
      chromiumSandbox: !IS_ROOT_USER,
      // Playwright would otherwise force the light theme.
      colorScheme: null,
    });
    app.process = app.electron.process();
    app.pid = await app.inMain(() => process.pid);
    app.page = await app.electron.firstWindow();
    app.page.setDefaultTimeout(15_000);
    if (isStill) await app.page.emulateMedia({ reducedMotion: 'reduce' });
    app.page.on('pageerror', (error) => app.errors.push(error.stack ?? error.message));
    app.page.on('console', (message) => {
      if (message.type() === 'error') app.errors.push(message.text());
    });
    await app.page.getByRole('heading', { level: 1, includeHidden: true }).waitFor();
    return app;
  }

  /**
   * Runs `action(electron, argument)` in the main process, in a turn of the event loop of its own.
   * Playwright's `evaluate` alone breaks into whatever main is doing, and V8 holds its answer so
   * weakly that a garbage collection before main is done loses it.
   */
  inMain(action, argument = undefined) {
    // eslint-disable-next-line no-restricted-syntax -- the one way into main
    return this.electron.evaluate(
      async (electron, call) => {
        const nextTurn = () => new Promise((resolve) => setImmediate(resolve));
        await nextTurn();
        const result = await (0, eval)(`(${call.source})`)(electron, call.argument);
        await nextTurn();
        return result;
      },
      { source: String(action), argument },
    );
  }

  /** The notices that float over the window. */
  get notices() {
    return this.page.locator('[role=status][aria-atomic=false]');
  }

  async show(game) {
    await this.page.locator(`nav [data-game=${game}]`).click();
    await this.page.locator(`main [data-screen=${game}]`).waitFor();
  }

  /** Makes a call over the bridge, as the page would. */
  call(name, argument = undefined) {
    return this.page.evaluate((call) => window.triptych.call(...call), [name, argument]);
  }

  title() {
    return this.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).getTitle());
  }

  /** Sets the size of the whole window, menu bar included. */
  async resize(width, height) {
    await this.inMain(
      ({ BrowserWindow }, size) => BrowserWindow.fromId(1).setBounds({ x: 0, y: 0, ...size }),
      { width, height },
    );
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width);
  }

  /** Clicks a native menu item by the labels that lead to it. */
  menu(...labels) {
    return this.inMain(({ Menu }, path) => {
      let item = { submenu: Menu.getApplicationMenu() };
      for (const label of path) {
        item = item.submenu.items.find((candidate) => candidate.label === label);
        if (!item) throw new Error(`No menu item "${label}"`);
      }
      item.click();
    }, labels);
  }

  /**
   * Answers the native dialogs in the player's place: `open` and `save` are paths, and `answers`
   * are the labels of the buttons to press, in order. Whatever is left out is cancelled.
   */
  stubDialogs({ open = undefined, save = undefined, answers = [] } = {}) {
    return this.inMain(
      ({ dialog }, stub) => {
        const shown = (globalThis.shownDialogs = []);
        dialog.showOpenDialog = async (_, options) => {
          shown.push(options);
          return { canceled: !stub.open, filePaths: stub.open ? [stub.open] : [] };
        };
        dialog.showSaveDialog = async (_, options) => {
          shown.push(options);
          return { canceled: !stub.save, filePath: stub.save ?? '' };
        };
        dialog.showMessageBox = async (_, options) => {
          shown.push(options);
          const answer = stub.answers.shift();
          if (answer === undefined) return { response: options.cancelId };
          if (!options.buttons.includes(answer)) throw new Error(`No button "${answer}"`);
          return { response: options.buttons.indexOf(answer) };
        };
      },
      { open, save, answers },
    );
  }

  /** The options of each dialog shown since `stubDialogs`. */
  shownDialogs() {
    return this.inMain(() => globalThis.shownDialogs);
  }

  /** Opens a file through a stubbed Open dialog, and gives the result. */
  async open(path, answers = []) {
    await this.stubDialogs({ open: path, answers });
    return this.call('shell.open');
  }

  inHome(...parts) {
    return join(this.home, ...parts);
  }

  async quit() {
    const closed = this.electron.waitForEvent('close');
    // The app may be gone before it answers.
    this.inMain(({ app }) => app.quit()).catch(() => {});
    await closed;
  }

  async kill() {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    const exited = new Promise((resolve) => this.process.once('close', resolve));
    // The whole process group, or Chromium's helpers would go on writing to the home folder.
    process.kill(process.platform === 'win32' ? this.pid : -this.pid, 'SIGKILL');
    await exited;
  }
}
