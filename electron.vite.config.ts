import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import icons from 'unplugin-icons/vite';
import type { Rolldown } from 'vite';
import { GAMES } from './src/shared/games';

/** Lists the bundled libraries, for the notices file. */
const license = { fileName: 'licences.json' };

/** A game's first screen and its texts. */
const gameChunk = (game: string): { name: string; test: RegExp } => ({
  name: game,
  test: new RegExp(`${game}Screen\\.vue$|${game}.texts.(en|ru)\\.ts$`, 'i'),
});

/** What every first screen needs, but for the two pages' entries: each starts its own page. */
const APP =
  /renderer.(shell.(AppShell|screens)|common.(?!LineChart)|art.|battle.index)|src.shared.(\w+|battle.races)\.ts|~icons|pinia|reka-ui/;

/**
 * Each file costs the launch a trip to the main process, so a first screen takes a few in place of
 * fifty. A group takes what it names, and all that this imports and no earlier group has taken.
 */
const GROUPS = [
  { name: 'app', test: APP },
  // What the outpost needs of the heroes, so that it does not load their whole screen.
  {
    name: 'hero',
    test: /renderer.heroes.(index|controls)\.ts|heroes.(classes|texts.(en|ru))\.ts$/,
  },
  ...GAMES.map(gameChunk),
];

const fewChunks: Rolldown.OutputOptions = {
  codeSplitting: { groups: GROUPS },
  // Has V8 compile the whole file, so that Chromium's code cache holds all of it for next time.
  postBanner: (chunk) =>
    GROUPS.some(({ name }) => name === chunk.name) ? '//# allFunctionsCalledOnLoad' : '',
};

/** Node takes as long to find a small file as to run it. The first group is free of Electron. */
const MAIN_GROUPS = [
  {
    name: 'basics',
    test: /src.shared.(?!call|contract)(texts.)?\w+\.ts|engines.random|files.home|terminal.invocation/,
  },
  { name: 'files', test: /src.main.files.\w+\.ts/ },
];

// Every library is bundled, so neither the package nor an npm install carries `node_modules`.
export default defineConfig({
  main: {
    build: {
      // The terminal command runs on plain Node as well as in Electron.
      target: 'node20',
      license,
      externalizeDeps: false,
      minify: process.env.NODE_ENV_ELECTRON_VITE !== 'development',
      rolldownOptions: {
        input: { index: 'src/main/index.ts', cli: 'src/main/cli.ts' },
        output: { codeSplitting: { groups: MAIN_GROUPS } },
      },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed window cannot load an ES module as its preload.
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    plugins: [vue({ features: { optionsAPI: false } }), icons({ compiler: 'vue3', scale: 1.15 })],
    build: {
      license,
      minify: true,
      // A font inlined as a data: address would be blocked by the content security policy.
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      chunkSizeWarningLimit: 800,
      // A script's preloads would be listed above the hint to V8, which counts only at the top.
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
      },
      reportCompressedSize: false,
      rolldownOptions: {
        input: {
          index: resolve('src/renderer/index.html'),
          print: resolve('src/renderer/heroes/print/index.html'),
        },
        output: fewChunks,
      },
    },
  },
});
