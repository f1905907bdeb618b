import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';

const LARGE_SCREEN = { use: { screenSize: '2600x1500' }, timeout: 600_000 };

export default defineConfig<object, { screenSize: string }>({
  testDir: 'e2e',
  outputDir: 'test-results/runs',
  // On Linux each worker has a screen of its own. Elsewhere the windows would fight for the focus.
  // A test spends part of its time waiting, so there is a worker more than there are cores.
  workers: process.platform === 'linux' ? Math.min(availableParallelism() + 1, 8) : 1,
  fullyParallel: true,
  retries: 0,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  grepInvert: process.platform === 'linux' ? undefined : /@linux/,
  projects: [
    { name: 'tests', testMatch: '*.spec.ts' },
    { name: 'screenshots', testMatch: 'screenshots.ts', ...LARGE_SCREEN },
    { name: 'measurements', testMatch: 'measurements.ts', workers: 1, ...LARGE_SCREEN },
  ],
});
