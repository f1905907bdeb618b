import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.ts', 'releases/*.test.ts'],
    setupFiles: ['src/seedProperties.testing.ts', 'src/shared/texts/all.ts'],
    testTimeout: 60_000,
  },
});
