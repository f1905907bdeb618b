import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // The windows share one screen, and the native dialogs need its keyboard.
  workers: 1,
  retries: 0,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
