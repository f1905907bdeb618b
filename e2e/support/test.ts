import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import '#shared/texts/all';
import { App } from './app';
import { CLI, environmentFor } from './paths';
import { openScreen } from './screen';

export { expect };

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

  /** Starts the app. The test fails if its page raised an error. */
  launch: async ({ home }, use, { project, tags }) => {
    // Drawing motion in software is a fifth of a test's time, so a test that needs it asks for it.
    const isStill = project.name === 'tests' && !tags.includes('@motion');
    const apps = [];
    await use(async (options = {}) => {
      apps.push(await App.launch({ home, isStill, ...options }));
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
