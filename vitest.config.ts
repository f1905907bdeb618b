import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.ts', 'releases/*.test.ts'],
    setupFiles: ['src/seedProperties.testing.ts'],
    testTimeout: 60_000,
  },
});
