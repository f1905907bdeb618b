import { defineConfig } from 'vitest/config';

const ALL = ['src/**/*.test.ts', 'scripts/**/*.test.ts', 'releases/*.test.ts'];

/** A test that mocks a module, a global or the clock needs a process of its own. The rest share. */
const MOCKING = [
  'src/main/files/{autosave,document,flushing,losses,records}.test.ts',
  'src/renderer/**/{drafts,usePicking}.test.ts',
  'scripts/start.test.ts',
  'releases/{farm,heroes,outpost}.test.ts',
];

export default defineConfig({
  test: {
    setupFiles: ['src/seedProperties.testing.ts', 'src/shared/texts/all.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
    unstubEnvs: true,
    experimental: { fsModuleCache: true },
    tags: [
      { name: 'slow', description: 'Takes a second or more, so `npm run check` leaves it out' },
    ],
    projects: [
      { extends: true, test: { name: 'together', include: ALL, exclude: MOCKING, isolate: false } },
      { extends: true, test: { name: 'apart', include: MOCKING } },
    ],
  },
});
