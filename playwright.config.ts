import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'test-results/runs',
  // The windows share one screen, and the native dialogs need its keyboard.
  workers: 1,
  retries: 0,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  grepInvert: process.platform === 'linux' ? undefined : /@linux/,
  projects: [
    { name: 'tests', testMatch: '*.spec.ts' },
    { name: 'screenshots', testMatch: 'screenshots.ts', timeout: 600_000 },
    { name: 'measurements', testMatch: 'measurements.ts', timeout: 600_000 },
  ],
});
