import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { GAMES } from '#shared/games';
import '#shared/texts/all';
import { App } from './app';
import { SMALLEST_WINDOW } from './layout';
import { CLI, environmentFor } from './paths';
import { openScreen } from './screen';

export { expect };

const [width, height] = SMALLEST_WINDOW;
const SMALLEST = { bounds: { x: 0, y: 0, width, height }, maximized: false };

export const test = base.extend({
  screenSize: ['1500x1000', { scope: 'worker', option: true }],

  /** Each worker has its own, so that no other test's window can take the keyboard from it. */
  ownScreen: [
    async ({ screenSize }, use) => {
      const close = process.platform === 'linux' ? await openScreen(screenSize) : undefined;
      await use();
      close?.();
    },
    { scope: 'worker', auto: true },
  ],

  /** An empty folder for the player's files. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern
  folder: async ({}, use) => {
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'triptych-')));
    mkdirSync(join(scratch, 'files'));
    await use(join(scratch, 'files'));
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  },

  /** `TRIPTYCH_HOME`, shared by every launch and command of one test. */
  home: ({ folder }, use) => use(join(folder, '..', 'home')),

  /** The game that a first launch shows: the one that the test's folder is named after. */
  firstGame: [
    // eslint-disable-next-line no-empty-pattern -- as above
    ({}, use, { file }) => use(GAMES.find((game) => game === basename(dirname(file)))),
    { option: true },
  ],

  /** Starts the app. The test fails if its page raised an error. */
  launch: async ({ home, firstGame }, use, { project, tags }) => {
    // Drawing in software is much of a test's time, so a test has the smallest window, and asks
    // for motion if it needs it.
    const isTest = project.name === 'tests';
    const isStill = isTest && !tags.includes('@motion');
    const settings = isTest ? { game: firstGame, window: SMALLEST } : {};
    const apps = [];
    await use(async (options = {}) => {
      apps.push(await App.launch({ home, isStill, settings, ...options }));
      return apps.at(-1);
    });
    for (const app of apps) await app.kill();
    expect(apps.flatMap((app) => app.errors)).toEqual([]);
  },

  app: async ({ launch }, use) => use(await launch()),

  /** Runs the built `triptych` command in `folder`. Gives `status`, `stdout` and `stderr`. */
  triptych: ({ folder, home }, use) =>
    use((args, { input = '', language = 'en', env = {} } = {}) =>
      spawnSync(process.execPath, [CLI, ...args], {
        cwd: folder,
        input,
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
        env: { ...environmentFor(home, language), ...env },
      }),
    ),
});
