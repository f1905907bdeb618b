import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.ts', 'releases/*.test.ts'],
    setupFiles: ['src/seedProperties.testing.ts', 'src/shared/texts/all.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
    tags: [
      { name: 'slow', description: 'Takes a second or more, so `npm run check` leaves it out' },
    ],
  },
});
